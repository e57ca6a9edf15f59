#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "video/complaints.h"

namespace unbait {

enum class Finding : std::uint8_t { kNotEnoughEvidence, kContent, kMixed, kMisleading };

struct ViewersVerdict {
  Finding finding = Finding::kNotEnoughEvidence;
  Complaints complaints;
  std::optional<float> logit;      // Nothing without enough evidence.
  std::optional<float> baitRadar;  // Its logit, which a host sends along.
};

// Judges a video by what its viewers say. Safe to share between threads.
class ViewersJudge {
 public:
  explicit ViewersJudge(const Weights& weights);

  // OVCP's margin, where a host has run it, moves the verdict but cannot convict without complaints. The result
  // points into the video.
  [[nodiscard]] ViewersVerdict judge(const Video& video, std::optional<float> ovcpMargin) const;

  // Adds the viewers' complaints to the packaging's logit. They can only raise it, since content viewers do not make a
  // title plain.
  [[nodiscard]] float score(float packaging, const ViewersVerdict& viewers) const;

  [[nodiscard]] const CommentClassifier& classifier() const { return classifier_; }

 private:
  CommentClassifier classifier_;
  std::span<const float> viewers_;  // A bias, weights for the share and for OVCP, and OVCP's usual margin.
  float usualLogit_;                // Of honest videos.
  float complaintWeight_;
  float threshold_;
};

// As the extension shows it.
Json writeViewersVerdict(const ViewersVerdict& verdict);

// The most-liked complaint, cut to a length fit for quoting; empty if there is none.
std::string quoteOf(const Complaints& complaints);

}  // namespace unbait
