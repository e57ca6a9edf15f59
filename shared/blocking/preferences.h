#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "blocking/learner.h"
#include "blocking/traits.h"
#include "headline/correction.h"

namespace unbait {

// Where a headline was met.
struct Source {
  std::string site;
  std::string video;
  std::vector<Channel> channels;
  bool sought = false;  // In search results, subscriptions, watch history or a playlist.
};

// One profile, indexed for deciding. The profile must outlive it, unchanged. Safe to share between threads.
class Preferences {
 public:
  // `traits` is called only if the profile has blocks to compare with. Without a learner it uses the default.
  Preferences(const Profile& profile, const HeadlineScorer& scorer, const std::function<const TraitReader&()>& traits,
              std::unique_ptr<Learner> learner = nullptr);

  // The model's logit as this user's reports change it; far out for a headline that they reported itself.
  [[nodiscard]] std::optional<float> corrected(const Text& text, const Source& source,
                                               std::optional<float> logit) const;

  // Whether the user has said themselves that it is, or is not, clickbait.
  [[nodiscard]] bool hasLabel(const Text& text, const Source& source) const;

  // An explicit choice outranks any inference. `because` is null if it is hidden for the mode alone.
  [[nodiscard]] Guess decide(const Text& text, const Source& source, bool clickbait) const;

 private:
  using Index = std::unordered_map<std::string, const Entry*>;
  struct Rule {
    const Entry* entry;
    Traits traits;
  };

  void index(const Entry& entry, const std::function<const TraitReader&()>& traits);
  [[nodiscard]] const Entry* channelChoice(const Source& source) const;
  [[nodiscard]] const Entry* siteChoice(const Source& source) const;
  [[nodiscard]] const Entry* matchingRule(const Text& text) const;

  const Settings& settings_;
  const TraitReader* reader_ = nullptr;
  std::unique_ptr<Learner> learner_;
  Correction correction_;
  // Each holds the latest entry for a key.
  Index labels_;
  Index choices_;
  Index sites_;
  std::unordered_multimap<std::string, const Entry*> channels_;
  std::vector<Rule> rules_;
};

}  // namespace unbait
