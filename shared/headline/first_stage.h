#pragma once

#include <array>
#include <span>

#include "model/feature_table.h"
#include "model/kernels.h"
#include "text/tokenizer.h"

namespace unbait {

// Both stages give one logit for each kind of label that they learned from: headline ratings, video ratings, the
// crowd's votes and the outlet.
inline constexpr std::size_t kHeads = 4;
using HeadLogits = std::array<float, kHeads>;

// The network that sees every headline. A token's vector is the row of its word (or of its character n-grams) plus
// that of the word pair it ends; their sum and their maximum feed one hidden layer.
class FirstStage {
 public:
  struct Output {
    HeadLogits logits;
    bool english;
  };

  explicit FirstStage(const Weights& weights);

  // `tokens` is any selection of the text's tokens.
  [[nodiscard]] Output run(const Text& text, std::span<const Token> tokens) const;

 private:
  static constexpr std::size_t kWidth = 32;
  static constexpr std::size_t kHidden = 32;
  // The last lane of each row is no input to the network: it is the evidence that the text is English.
  static constexpr std::size_t kLanguageLane = kWidth - 1;

  FeatureTable<kWidth> ngrams_;
  Matrix<std::int8_t> characters_;
  DenseLayer<2 * kWidth, kHidden> hidden_;
  DenseLayer<kHidden, kHeads> output_;
  float englishThreshold_;
};

}  // namespace unbait
