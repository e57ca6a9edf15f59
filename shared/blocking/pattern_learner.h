#pragma once

#include <vector>

#include "blocking/learner.h"
#include "blocking/traits.h"
#include "text/tagger.h"

namespace unbait {

std::size_t editDistance(std::span<const Hash> left, std::span<const Hash> right);

// Blocking by linguistic pattern, as in "Stop Clickbait", section 5.
class PatternLearner : public Learner {
 public:
  PatternLearner(const Tagger& tagger, const TraitReader& words, const Profile& profile);
  [[nodiscard]] Guess guess(const Text& text) const override;

  // Numbers become <D> and quotations <QUOTE>; common words stay, and the others become their tags.
  [[nodiscard]] std::vector<Hash> patternOf(const Text& text) const;

 private:
  const Tagger& tagger_;
  const TraitReader& words_;
  Examples examples_;
  std::vector<std::vector<Hash>> blocked_;
  std::vector<std::vector<Hash>> wanted_;
};

}  // namespace unbait
