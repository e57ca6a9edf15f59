#include "runtime/video_judge.h"

#include "runtime/onnx_model.h"

namespace unbait {

std::optional<float> ovcpMargin(const Video& video) {
  static const OnnxModel kNetwork("ovcp");
  return video.comments.empty() ? std::nullopt : std::optional(kNetwork.run(ovcpFeatures()(video)).at(0));
}

}  // namespace unbait
