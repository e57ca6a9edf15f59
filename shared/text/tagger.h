#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/sparse_classifier.h"
#include "text/tokenizer.h"

namespace unbait {

// Folded words as the Penn Treebank cuts them: "don't" is "do" and "n't". The views point into the text.
std::vector<std::string_view> treebankWords(const Text& text);

// Penn part-of-speech tags, left to right. It sees folded words only, so Title Case cannot mislead it.
class Tagger {
 public:
  using Features = std::array<Hash, 22>;

  explicit Tagger(const Weights& weights);

  [[nodiscard]] std::vector<std::string_view> tag(std::span<const std::string_view> words) const;

  // `tags` holds at least those before `index`.
  static Features features(std::span<const std::string_view> words, std::span<const std::string_view> tags,
                           std::size_t index);

 private:
  static constexpr std::size_t kClasses = 52;

  SparseClassifier<48, kClasses> network_;
  std::vector<std::string_view> names_;
};

}  // namespace unbait
