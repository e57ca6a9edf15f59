#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "headline/scorer.h"

namespace unbait {

struct Report {
  std::string text;
  Kind kind;
  bool clickbait;
};

// What one user's reports add to a headline's logit: a linear model on the first stage's words and word pairs,
// bounded so that wrong reports do little harm.
class Correction {
 public:
  Correction() = default;
  Correction(const HeadlineScorer& scorer, std::span<const Report> reports, Sensitivity sensitivity);

  [[nodiscard]] float shift(const Text& text) const;

 private:
  std::unordered_map<Hash, float> weights_;
};

}  // namespace unbait
