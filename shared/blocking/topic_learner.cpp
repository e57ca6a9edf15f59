#include "blocking/topic_learner.h"

#include <algorithm>

#include "text/lexicons.h"

namespace unbait {
namespace {

using Nugget = std::set<Hash>;

std::size_t shared(const Nugget& left, const Nugget& right) {
  return std::ranges::count_if(left, [&](Hash node) { return right.contains(node); });
}

// Nuggets with a node in common become one.
std::vector<Nugget> merged(std::vector<Nugget> nuggets) {
  std::vector<Nugget> result;
  for (Nugget& nugget : nuggets) {
    const auto touching =
        std::ranges::partition(result, [&](const Nugget& other) { return shared(nugget, other) == 0; });
    for (Nugget& other : touching) nugget.merge(other);
    result.erase(touching.begin(), touching.end());
    result.push_back(std::move(nugget));
  }
  return result;
}

float similarity(const Nugget& nugget, std::span<const Nugget> known) {
  std::size_t most = 0;
  for (const Nugget& other : known) most = std::max(most, shared(nugget, other));
  return static_cast<float>(most) / static_cast<float>(std::max<std::size_t>(nugget.size(), 1));
}

}  // namespace

TopicLearner::TopicLearner(const WordNet& wordNet, const Profile& profile)
    : wordNet_(wordNet),
      examples_(latestExamples(profile, kPaperHistory)),
      eachBlocked_(nuggetsOf(examples_.blocked)),
      blocked_(merged(eachBlocked_)),
      wanted_(merged(nuggetsOf(examples_.wanted))) {}

// The senses of the content words and tags, and the hypernyms that two of them have in common.
Nugget TopicLearner::nuggetOf(const Text& text, std::span<const std::string> tags) const {
  Nugget nugget;
  std::set<Hash> aboveOne;
  const auto addWords = [&](const Text& source) {
    for (const Token& token : source.tokens()) {
      if (token.kind != TokenKind::kWord || lexicons().stopWords.contains(token.hash)) continue;
      const auto chain = wordNet_.senseAndHypernyms(token.hash);
      if (chain.empty() || !nugget.insert(chain[0]).second) continue;
      for (const Hash hypernym : std::span(chain).subspan(1)) {
        if (!aboveOne.insert(hypernym).second) nugget.insert(hypernym);
      }
    }
  };
  addWords(text);
  for (const std::string& tag : tags) addWords(Text(tag));
  return nugget;
}

std::vector<Nugget> TopicLearner::nuggetsOf(std::span<const Entry* const> entries) const {
  std::vector<Nugget> nuggets;
  for (const Entry* entry : entries) nuggets.push_back(nuggetOf(Text(entry->text), entry->tags));
  return nuggets;
}

Guess TopicLearner::guess(const Text& text) const {
  if (blocked_.empty()) return {};
  const Nugget nugget = nuggetOf(text, {});
  const auto nearest =
      std::ranges::max_element(eachBlocked_, {}, [&](const Nugget& other) { return shared(nugget, other); });
  return paperGuess(similarity(nugget, blocked_), similarity(nugget, wanted_),
                    examples_.blocked[nearest - eachBlocked_.begin()]);
}

}  // namespace unbait
