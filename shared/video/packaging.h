#pragma once

#include <cmath>
#include <optional>

#include "model/weights.h"

namespace unbait {

// The logits of the cues that may be at hand beside the title and the viewers' complaints.
struct OtherCues {
  std::optional<float> thumbnail;
  std::optional<float> baitRadar;

  [[nodiscard]] bool any() const { return thumbnail || baitRadar; }
};

// Judges how a video presents itself. The title sets the odds, as in a real feed, and the other cues shift them.
class PackagingJudge {
 public:
  explicit PackagingJudge(const Weights& weights)
      : thumbnail_(weights.scalar("thumbnail")),
        baitRadar_(weights.scalar("bait_radar")),
        margins_(weights.vector<float>("margins", 2)),
        usualTitle_(weights.scalar("usual_title")) {}

  [[nodiscard]] float logit(std::optional<float> title, const OtherCues& cues) const {
    // These models are surer than they deserve on videos unlike those they learned from.
    const auto bounded = [](float logit) { return 3 * std::tanh(logit / 3); };
    return title.value_or(usualTitle_) + (thumbnail_ * bounded(cues.thumbnail.value_or(0))) +
           (baitRadar_ * bounded(cues.baitRadar.value_or(0)));
  }

  // They can tip a title that is near the threshold, but convict nothing by themselves.
  [[nodiscard]] bool isBait(std::optional<float> title, const OtherCues& cues, float threshold) const {
    return title && logit(title, cues) >= threshold + margins_[cues.baitRadar ? 1 : 0];
  }

 private:
  float thumbnail_;
  float baitRadar_;
  std::span<const float> margins_;  // Without BaitRadar and with it. They keep the false alarms few.
  float usualTitle_;
};

}  // namespace unbait
