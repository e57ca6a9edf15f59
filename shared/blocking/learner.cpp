#include "blocking/learner.h"

namespace unbait {
namespace {

// The paper hides whatever scores over 0.5; a lead this small is mostly chance.
constexpr float kPaperSure = 0.58F;

}  // namespace

Examples latestExamples(const Profile& profile, std::size_t count) {
  Examples examples;
  for (const Entry* entry : profile.newestFirst()) {
    if (entry->scope != Scope::kLearned) continue;
    const bool wanted =
        entry->action == Action::kShow || (entry->action == Action::kClick && profile.settings.learnFromClicks);
    if (wanted && examples.wanted.size() < count) examples.wanted.push_back(entry);
    if (entry->action == Action::kBlock && examples.blocked.size() < count) examples.blocked.push_back(entry);
  }
  return examples;
}

Guess paperGuess(float likeBlocked, float likeWanted, const Entry* because) {
  const float score = (1 + likeBlocked - likeWanted) / 2;
  return {.score = score, .hide = score > kPaperSure, .because = because};
}

Guess HybridLearner::guess(const Text& text) const {
  const Guess first = first_->guess(text);
  const Guess second = second_->guess(text);
  return paperGuess(first.score, 1 - second.score, (first.score > second.score ? first : second).because);
}

}  // namespace unbait
