#pragma once

#include <optional>
#include <string>
#include <vector>

#include "headline/reasons.h"
#include "video/packaging.h"
#include "video/viewers.h"

namespace unbait {

using NamedValues = std::vector<std::pair<std::string, float>>;

struct VideoVerdict {
  std::optional<float> score;
  std::string finding;
  bool clickbait = false;
  NamedValues cues;  // From 0 to 1.
  std::vector<std::string> reasons;
};

// What each model made of a video. The numbers are logits.
struct Readings {
  std::optional<float> title;
  std::vector<Reason> titleReasons;
  std::optional<float> ovcp;
  OtherCues other;
};

// One verdict from every cue at hand.
VideoVerdict fusedVerdict(const Video& video, const Readings& readings, const ViewersJudge& viewersJudge,
                          const PackagingJudge& packaging, float titleThreshold);

// A paper's method goes by the sign of its logit.
VideoVerdict paperVerdict(std::optional<float> logit, NamedValues cueLogits);
VideoVerdict ovcpVerdict(std::optional<float> margin);

}  // namespace unbait
