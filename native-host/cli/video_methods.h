#pragma once

#include <functional>
#include <string>

#include "cli/headline_methods.h"
#include "video/verdict.h"

namespace unbait {

// Runs the models that a method needs. Thread-safe.
class VideoMethod {
 public:
  explicit VideoMethod(std::string name) : name_(std::move(name)) {}

  // `thumbnailFile` gives the picture's bytes, or none. If it throws Error, that is a missing cue with a note.
  [[nodiscard]] VideoVerdict judge(const Video& video, const std::function<std::string()>& thumbnailFile) const;

 private:
  std::string name_;
  HeadlineMethod judgeTitle_ = makeHeadlineMethod({.kind = "video"}, true);
};

}  // namespace unbait
