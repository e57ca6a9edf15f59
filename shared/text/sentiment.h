#pragma once

#include "model/key_index.h"
#include "model/weights.h"
#include "text/tokenizer.h"

namespace unbait {

// TextBlob's polarity, from -1 to 1: the mean over known words, each scaled by an adverb or turned by a negation.
class Sentiment {
 public:
  explicit Sentiment(const Weights& weights);
  [[nodiscard]] float polarity(const Text& text) const;

 private:
  KeyIndex words_;
  Matrix<float> entries_;  // Polarity, intensity, and whether it is an adverb.
  KeyIndex faces_;
  std::span<const float> facePolarities_;
};

}  // namespace unbait
