#pragma once

#include <map>
#include <mutex>
#include <string>

#include "video/verdict.h"

namespace unbait {

// An HTML page with each video's verdict and comment graph. Thread-safe.
class VideoReport {
 public:
  static constexpr std::size_t kMaxVideos = 50;

  // The videos with the lowest positions are kept.
  void add(std::size_t position, const Video& video, const VideoVerdict& verdict);
  [[nodiscard]] std::string html() const;

 private:
  std::mutex mutex_;
  std::map<std::size_t, std::string> sections_;
  std::size_t added_ = 0;
};

}  // namespace unbait
