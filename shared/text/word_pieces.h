#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/weights.h"
#include "text/tokenizer.h"

namespace unbait {

// BERT's WordPiece over our own tokens: the input of the second stage.
class WordPieces {
 public:
  static constexpr std::size_t kMaxPieces = 48;

  explicit WordPieces(const Weights& weights);
  [[nodiscard]] std::vector<std::int64_t> encode(const Text& text) const;

 private:
  using Vocabulary = std::unordered_map<std::string_view, std::int64_t>;

  void appendWord(std::string_view word, std::vector<std::int64_t>& ids) const;

  Vocabulary starts_;
  Vocabulary continuations_;
  std::int64_t unknown_;
  std::int64_t opening_;
  std::int64_t closing_;
};

}  // namespace unbait
