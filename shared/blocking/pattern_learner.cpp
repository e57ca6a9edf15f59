#include "blocking/pattern_learner.h"

#include <numeric>
#include <utility>

#include "text/lexicons.h"

namespace unbait {
namespace {

// The paper does not say how distances become a decision; the mean of the nearest few did best.
constexpr std::size_t kNeighbours = 3;

std::vector<float> similarities(std::span<const Hash> pattern, std::span<const std::vector<Hash>> known) {
  std::vector<float> values;
  for (const auto& other : known) {
    const std::size_t longest = std::max({pattern.size(), other.size(), std::size_t{1}});
    values.push_back(1 - (static_cast<float>(editDistance(pattern, other)) / static_cast<float>(longest)));
  }
  return values;
}

float meanOfNearest(std::vector<float> values) {
  std::ranges::sort(values, std::greater());
  values.resize(std::min(values.size(), kNeighbours));
  return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0F) / static_cast<float>(values.size());
}

}  // namespace

std::size_t editDistance(std::span<const Hash> left, std::span<const Hash> right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const Hash word : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (word == right[index - 1] ? 0 : 1);
      diagonal = std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

PatternLearner::PatternLearner(const Tagger& tagger, const TraitReader& words, const Profile& profile)
    : tagger_(tagger), words_(words), examples_(latestExamples(profile, kPaperHistory)) {
  for (const Entry* entry : examples_.blocked) blocked_.push_back(patternOf(Text(entry->text)));
  for (const Entry* entry : examples_.wanted) wanted_.push_back(patternOf(Text(entry->text)));
}

std::vector<Hash> PatternLearner::patternOf(const Text& text) const {
  const auto words = treebankWords(text);
  const auto tags = tagger_.tag(words);
  std::vector<Hash> pattern;
  for (auto word = words.begin(); word != words.end(); ++word) {
    const Token& token = text.tokens()[word - words.begin()];
    const auto closing = *word == "\"" || *word == "'" ? std::find(word + 1, words.end(), *word) : words.end();
    if (closing != words.end()) {
      pattern.push_back(hashText("<QUOTE>"));
      word = closing;
    } else if (token.kind == TokenKind::kNumber) {
      pattern.push_back(hashText("<D>"));
    } else if (words_.isCommon(token.hash) || lexicons().stopWords.contains(token.hash)) {
      pattern.push_back(token.hash);
    } else if (token.kind != TokenKind::kSymbol) {
      pattern.push_back(hashText(tags[word - words.begin()]));
    }
  }
  return pattern;
}

Guess PatternLearner::guess(const Text& text) const {
  if (blocked_.empty()) return {};
  const auto pattern = patternOf(text);
  const auto toBlocked = similarities(pattern, blocked_);
  return paperGuess(meanOfNearest(toBlocked), meanOfNearest(similarities(pattern, wanted_)),
                    examples_.blocked[std::ranges::max_element(toBlocked) - toBlocked.begin()]);
}

}  // namespace unbait
