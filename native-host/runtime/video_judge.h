#pragma once

#include <optional>

#include "runtime/model_files.h"
#include "video/bait_radar.h"
#include "video/ovcp.h"
#include "video/verdict.h"

namespace unbait {

// These are thread-safe, and load their models at the first call.

inline const ViewersJudge& viewersJudge() { return loadModel<ViewersJudge>("comments"); }
inline const OvcpFeatures& ovcpFeatures() { return loadModel<OvcpFeatures>("ovcp"); }

// Over zero where OVCP calls the video clickbait; nothing without comments.
std::optional<float> ovcpMargin(const Video& video);

float thumbnailLogit(const Picture& picture);

struct BaitRadarLogits {
  NamedValues cues;  // Of each cue present, alone.
  std::optional<float> joined;
};
BaitRadarLogits runBaitRadar(const std::vector<float>& row);

}  // namespace unbait
