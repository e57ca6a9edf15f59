#pragma once

// The first stage's features.

#include <string_view>

#include "model/hash.h"
#include "text/tokenizer.h"

namespace unbait {

// Stands before the first word and after the last in word pairs.
inline constexpr Hash kEdge = hashText("<edge>");
inline constexpr Hash kCharacterBuckets = 4096;

// Numbers count by size: "17 things" is as much a list as "23 things", and neither is a year or a price.
inline Hash wordFeature(const Text& text, const Token& token) {
  if (token.kind != TokenKind::kNumber) return token.hash;
  const std::string_view number = text.spelling(token);
  const std::size_t digits = std::min(number.find_first_not_of("0123456789"), number.size());
  if (digits < number.size()) return combine(hashText("<mixed>"), number.back() <= '9' ? 0 : number.back());
  if (number == "1" || number == "10" || number == "100") return token.hash;
  const bool year = digits == 4 && (number.starts_with("19") || number.starts_with("20"));
  return combine(hashText("<number>"), year ? 0 : std::min<Hash>(digits, 5));
}

// Visits the bucket of each run of three bytes, counting the word's two edges. They stand in for unknown words.
template <typename Visit>
void forEachCharacterGram(std::string_view word, Visit visit) {
  constexpr std::size_t kLongest = 24;
  Hash window = '<';
  const auto push = [&](char byte) {
    window = ((window << 8) | static_cast<std::uint8_t>(byte)) & 0xFFFFFFU;
    if (window > 0xFFFFU) visit((window * 0x9E3779B1U) / (UINT32_MAX / kCharacterBuckets + 1));
  };
  for (const char byte : word.substr(0, kLongest)) push(byte);
  push('>');
}

}  // namespace unbait
