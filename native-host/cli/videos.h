#pragma once

#include <string>

namespace unbait {

struct VideosOptions {
  std::string input;  // A file, or a video's address or id.
  std::string method = "default";
  std::string report;
  bool record = false;
};

int runVideos(const VideosOptions& options);

}  // namespace unbait
