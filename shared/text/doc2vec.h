#pragma once

#include <array>

#include "model/key_index.h"
#include "model/weights.h"
#include "text/tokenizer.h"

namespace unbait {

// Infers a paragraph vector (PV-DBOW with negative sampling) against word weights that gensim trained.
class Doc2Vec {
 public:
  static constexpr std::size_t kWidth = 256;
  using Vector = std::array<float, kWidth>;

  explicit Doc2Vec(const Weights& weights);

  // Seeded by the text, so the same text gives the same vector.
  [[nodiscard]] Vector infer(const Text& text) const;

 private:
  KeyIndex words_;
  Matrix<std::int8_t> outputs_;
  float scale_;
  std::span<const float> keepChances_;  // Frequent words are mostly skipped.
  std::span<const Hash> noise_;         // Words to draw negative samples from, the common ones many times.
};

}  // namespace unbait
