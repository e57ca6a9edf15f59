#pragma once

#include <algorithm>

#include "text/tokenizer.h"

namespace unbait {

// Counts that both headline papers build features from.
struct WordStatistics {
  float words = 0;
  float letters = 0;
  float longWords = 0;
  float stopWords = 0;
  float lowerCaseStopWords = 0;
  float capitalised = 0;
  float acronyms = 0;
  float numbers = 0;
  float contractions = 0;
  float sentences = 1;
  bool startsWithNumber = false;

  [[nodiscard]] float perWord(float count) const { return count / std::max(words, 1.0F); }
  [[nodiscard]] float meanLength() const { return perWord(letters); }
};

WordStatistics countWords(const Text& text);

inline float flag(bool present) { return present ? 1 : 0; }

}  // namespace unbait
