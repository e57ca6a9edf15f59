#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "model/feature_table.h"
#include "text/tokenizer.h"
#include "video/video.h"

namespace unbait {

// The chance that a comment takes each stance on its video.
struct Stance {
  float fake;     // Calls the video fake.
  float misled;   // Says that the title or thumbnail misled.
  float vouches;  // Says that neither is so.
};

// Words, word pairs and word beginnings, each once.
std::vector<Hash> commentFeatures(const Text& text);

class CommentClassifier {
 public:
  explicit CommentClassifier(const Weights& weights);
  [[nodiscard]] Stance stance(const Text& text) const;

 private:
  static constexpr std::size_t kClasses = 4;

  FeatureTable<kClasses> table_;
  std::span<const float> scales_;
  std::span<const float> bias_;
};

// What a video's comments say of it, less repeats and the uploader's own.
struct Complaints {
  int comments = 0;
  int fake = 0;
  int misled = 0;
  int vouches = 0;
  float share = 0;                     // Of complaint, weighed by likes and drawn towards zero when comments are few.
  const Comment* mostLiked = nullptr;  // Of the complaints.

  [[nodiscard]] bool areEnough() const { return comments >= 3; }
  // Any popular video has one crank among its comments.
  [[nodiscard]] bool canConvict() const {
    return areEnough() && fake + misled > std::max(vouches, comments > 20 ? 1 : 0);
  }
  [[nodiscard]] float logShare() const { return std::log(share + 0.003F); }
};

Complaints countComplaints(const CommentClassifier& classifier, const Video& video);

}  // namespace unbait
