#pragma once

#include <memory>
#include <vector>

#include "blocking/profile.h"

namespace unbait {

struct Guess {
  float score = 0;  // Over 0.5: more like what the user blocked.
  bool hide = false;
  const Entry* because = nullptr;  // The block that it is most like.
};

// Infers from a history which clickbait the user would block. The history must outlive it.
class Learner {
 public:
  virtual ~Learner() = default;
  [[nodiscard]] virtual Guess guess(const Text& text) const = 0;
};

// The latest examples of each kind, newest first.
struct Examples {
  std::vector<const Entry*> blocked;
  std::vector<const Entry*> wanted;
};

Examples latestExamples(const Profile& profile, std::size_t count);

// "Stop Clickbait" learns from this many blocks and as many clicks, and blocks what is more similar to the blocks.
inline constexpr std::size_t kPaperHistory = 100;
Guess paperGuess(float likeBlocked, float likeWanted, const Entry* because);

// The paper's hybrid: the mean of two learners' scores.
class HybridLearner : public Learner {
 public:
  HybridLearner(std::unique_ptr<Learner> first, std::unique_ptr<Learner> second)
      : first_(std::move(first)), second_(std::move(second)) {}
  [[nodiscard]] Guess guess(const Text& text) const override;

 private:
  std::unique_ptr<Learner> first_;
  std::unique_ptr<Learner> second_;
};

}  // namespace unbait
