#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/headline_methods.h"
#include "video/picture.h"
#include "video/video.h"

namespace unbait {

struct VideoVerdict {
  std::optional<float> score;
  std::string finding;
  bool clickbait = false;
  std::vector<std::pair<std::string, float>> cues;
  std::vector<std::string> reasons;
};

// From every cue at hand.
VideoVerdict judgeVideo(const Video& video, const std::optional<Picture>& thumbnail, const HeadlineMethod& judgeTitle);
VideoVerdict judgeByBaitRadar(const Video& video, const std::optional<Picture>& thumbnail);
VideoVerdict judgeByOvcp(const Video& video);

}  // namespace unbait
