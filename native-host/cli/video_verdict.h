#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/headline_methods.h"
#include "video/video.h"

namespace unbait {

struct VideoVerdict {
  std::optional<float> score;
  std::string finding;
  bool clickbait = false;
  std::vector<std::pair<std::string, float>> cues;
  std::vector<std::string> reasons;
};

// The title's verdict joined with the viewers'.
VideoVerdict judgeVideo(const Video& video, const HeadlineMethod& judgeTitle);
VideoVerdict judgeByOvcp(const Video& video);

}  // namespace unbait
