#pragma once

// The inputs of OVCP (Shang et al., "Towards Reliable Online Clickbait Video Detection"), section 4.

#include <vector>

#include "text/doc2vec.h"
#include "text/sentiment.h"
#include "video/video.h"

namespace unbait {

inline constexpr std::size_t kOvcpMetadata = 13;

// Table 1 of the paper, in its order. An unknown value is -1.
std::array<float, kOvcpMetadata> ovcpMetadata(const Video& video);

class OvcpFeatures {
 public:
  explicit OvcpFeatures(const Weights& weights) : sentiment_(weights), doc2vec_(weights) {}

  // One row for the network: the sentiment paths, the endorsement paths, the path embeddings and the metadata.
  [[nodiscard]] std::vector<float> operator()(const Video& video) const;

  [[nodiscard]] const Sentiment& sentiment() const { return sentiment_; }

 private:
  Sentiment sentiment_;
  Doc2Vec doc2vec_;
};

}  // namespace unbait
