#pragma once

#include <set>
#include <vector>

#include "blocking/learner.h"
#include "text/wordnet.h"

namespace unbait {

// Blocking by topic, as in "Stop Clickbait", section 5, with WordNet in place of BabelNet.
class TopicLearner : public Learner {
 public:
  TopicLearner(const WordNet& wordNet, const Profile& profile);
  [[nodiscard]] Guess guess(const Text& text) const override;

 private:
  using Nugget = std::set<Hash>;

  [[nodiscard]] Nugget nuggetOf(const Text& text, std::span<const std::string> tags) const;
  [[nodiscard]] std::vector<Nugget> nuggetsOf(std::span<const Entry* const> entries) const;

  const WordNet& wordNet_;
  Examples examples_;
  std::vector<Nugget> eachBlocked_;
  std::vector<Nugget> blocked_;  // Merged, as is wanted_.
  std::vector<Nugget> wanted_;
};

}  // namespace unbait
