#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "headline/scorer.h"

namespace unbait {

struct Reason {
  std::string_view kind;  // "list", "withholds", "hype", "addresses", "question" or "wording".
  std::string words;      // As the headline spells them.

  [[nodiscard]] std::string sentence() const;
};

// Up to three runs of words, weightiest first, found by leaving each word out in turn. Leaving them all out lowers
// the first stage's score.
std::vector<Reason> findReasons(const HeadlineScorer& scorer, std::string_view headline, const Text& text, Kind kind);

}  // namespace unbait
