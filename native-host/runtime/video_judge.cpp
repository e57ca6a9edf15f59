#include "runtime/video_judge.h"

#include "runtime/onnx_model.h"

namespace unbait {

std::optional<float> ovcpMargin(const Video& video) {
  static const OnnxModel kNetwork("ovcp");
  return video.comments.empty() ? std::nullopt : std::optional(kNetwork.run(ovcpFeatures()(video)).at(0));
}

float thumbnailLogit(const Picture& picture) {
  static const OnnxModel kNetwork("thumbnail");
  return kNetwork.run(cropAndScale(picture.size, picture.rgba, kThumbnailInput)).at(0);
}

BaitRadarLogits runBaitRadar(const std::vector<float>& row) {
  static const OnnxModel kNetwork("baitradar");
  if (std::ranges::count(std::span(row).first(kBaitRadarCues.size()), 1.0F) == 0) return {};
  const std::vector<float> outputs = kNetwork.run(row);
  BaitRadarLogits logits{.joined = outputs.back()};
  for (std::size_t cue = 0; cue < kBaitRadarCues.size(); ++cue) {
    if (row[cue] > 0) logits.cues.emplace_back(kBaitRadarCues[cue], outputs.at(cue));
  }
  return logits;
}

}  // namespace unbait
