#pragma once

// The 14 features of Chakraborty et al., "Stop Clickbait" (2016), section 4.1.

#include <array>
#include <vector>

#include "model/key_index.h"
#include "text/parser.h"
#include "text/tagger.h"

namespace unbait {

struct GramSet {
  std::vector<Hash> grams;
  // For each gram, the two that are one item shorter, which APRIORI pruning asks for; zero for a single item.
  std::vector<std::array<Hash, 2>> parts;
};

struct StopClickbaitAnalysis {
  // Words, mean word length, stop words per content word, longest dependency; a leading number, unusual
  // punctuation, contractions; hyperbole, a bait phrase or slang, a determiner.
  std::array<float, 10> counts;
  // Subjects, and word, tag and syntactic n-grams: each becomes one Naive Bayes score.
  std::array<GramSet, 4> grams;
};

StopClickbaitAnalysis analyseStopClickbait(const Text& text, const Tagger& tagger, const Parser& parser);

// Completes an analysis with the fitted Naive Bayes scores.
class StopClickbaitFeatures {
 public:
  explicit StopClickbaitFeatures(const Weights& weights);
  [[nodiscard]] std::vector<float> operator()(const StopClickbaitAnalysis& analysis) const;

 private:
  struct NaiveBayes {
    KeyIndex index;
    std::span<const float> logRatios;
  };

  std::vector<NaiveBayes> scorers_;
};

}  // namespace unbait
