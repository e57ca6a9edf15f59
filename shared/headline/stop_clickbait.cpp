#include "headline/stop_clickbait.h"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "headline/word_statistics.h"
#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr std::size_t kLongestGram = 4;

Hash hashOf(std::span<const std::string_view> items) {
  Hash hash = 0;
  for (const std::string_view item : items) hash = combine(hash, hashText(item));
  return hash;
}

// Adds the grams that begin at the first item.
void addGrams(GramSet& set, std::span<const std::string_view> items) {
  for (std::size_t size = 1; size <= std::min(items.size(), kLongestGram); ++size) {
    set.grams.push_back(hashOf(items.first(size)));
    set.parts.push_back({hashOf(items.first(size - 1)), hashOf(items.subspan(1, size - 1))});
  }
}

GramSet sequenceGrams(std::span<const std::string_view> items) {
  GramSet set;
  for (std::size_t start = 0; start < items.size(); ++start) addGrams(set, items.subspan(start));
  return set;
}

// The relations along each path between a word and its ancestors.
GramSet syntacticGrams(std::span<const Dependency> tree) {
  GramSet set;
  for (std::size_t start = 0; start < tree.size(); ++start) {
    std::vector<std::string_view> path;
    for (std::size_t word = start; word < tree.size() && path.size() < kLongestGram; word = tree[word].head) {
      path.push_back(tree[word].relation);
    }
    addGrams(set, path);
  }
  return set;
}

bool hasUnusualPunctuation(std::string_view folded) {
  return std::ranges::any_of(std::array{"!?", "?!", "...", "**", "!!", "??"},
                             [&](const char* pattern) { return folded.find(pattern) != std::string_view::npos; });
}

}  // namespace

StopClickbaitAnalysis analyseStopClickbait(const Text& text, const Tagger& tagger, const Parser& parser) {
  const auto words = treebankWords(text);
  const auto tags = tagger.tag(words);
  const auto tree = parser.parse(words, tags);

  GramSet subjects;
  int longestDependency = 0;
  for (std::size_t index = 0; index < tree.size(); ++index) {
    const auto& [head, relation] = tree[index];
    if (relation == "nsubj") addGrams(subjects, std::span(words).subspan(index, 1));
    if (relation != "punct" && static_cast<std::size_t>(head) < tree.size()) {
      longestDependency = std::max(longestDependency, std::abs(head - static_cast<int>(index)));
    }
  }

  const WordStatistics statistics = countWords(text);
  const Lexicons& known = lexicons();
  const auto tokens = text.tokens();
  return {.counts = {statistics.words, statistics.meanLength(),
                     statistics.stopWords / std::max(statistics.words - statistics.stopWords, 1.0F),
                     static_cast<float>(longestDependency), flag(statistics.startsWithNumber),
                     flag(hasUnusualPunctuation(text.folded())), statistics.contractions,
                     flag(known.hyperbole.countIn(tokens) > 0),
                     flag(known.baitPhrases.occursIn(text) || known.slang.countIn(tokens) > 0),
                     flag(known.determiners.countIn(tokens) > 0)},
          .grams = {subjects, sequenceGrams(words), sequenceGrams(tags), syntacticGrams(tree)}};
}

StopClickbaitFeatures::StopClickbaitFeatures(const Weights& weights) {
  for (const std::string name : {"subjects", "words", "tags", "relations"}) {
    const auto keys = weights.vector<Hash>(name + ".keys");
    scorers_.push_back(
        {.index = KeyIndex(keys), .logRatios = weights.vector<float>(name + ".log_ratios", keys.size())});
  }
}

std::vector<float> StopClickbaitFeatures::operator()(const StopClickbaitAnalysis& analysis) const {
  std::vector<float> features(analysis.counts.begin(), analysis.counts.end());
  for (std::size_t set = 0; set < scorers_.size(); ++set) {
    const auto& [index, logRatios] = scorers_[set];
    float& score = features.emplace_back(0);
    for (const Hash gram : analysis.grams[set].grams) {
      if (const auto position = index.find(gram); position < index.size()) score += logRatios[position];
    }
  }
  return features;
}

}  // namespace unbait
