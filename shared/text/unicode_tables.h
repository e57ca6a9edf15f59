#pragma once

// What ICU says of each code point. tools/make_unicode_tables.cpp writes the definitions at build time, so that
// every target folds alike without carrying ICU.

#include <cstdint>
#include <span>

namespace unbait::unicode {

enum class Class : std::uint8_t { kIgnorable, kSpace, kLatin, kOtherLetter, kDigit, kSymbol };

// Runs up to the next range's `first`.
struct Range {
  char32_t first;
  Class kind;
};

// Only for code points that do not fold to themselves. The folded text folds to itself.
struct Folding {
  char32_t codePoint;
  std::uint16_t offset;  // Into kFoldedText.
  std::uint8_t size;
  bool upper;
};

extern const std::span<const Range> kRanges;
extern const std::span<const Folding> kFoldings;
extern const char* const kFoldedText;

}  // namespace unbait::unicode
