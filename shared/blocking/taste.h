#pragma once

#include <vector>

#include "blocking/learner.h"
#include "blocking/traits.h"

namespace unbait {

// The default learner: Gaussian-process regression on a topic kernel and a form kernel, mixed for each user by how
// well each mixture explains their history.
class Taste : public Learner {
 public:
  Taste(const TraitReader& reader, const Profile& profile);

  [[nodiscard]] Guess guess(const Text& text) const override;

 private:
  struct Example {
    Traits traits;
    const Entry* entry;  // Null for the background.
    float target;
    float noise;
    float topicWeight = 0;
    float formWeight = 0;
  };

  struct Prediction {
    float value;  // From -1, wanted, to 1, blocked.
    const Entry* nearestBlock = nullptr;
    float blockCloseness = 0;
    float wantedCloseness = 0;
  };

  void fit();
  [[nodiscard]] Prediction predict(const Traits& traits) const;

  const TraitReader& reader_;
  std::vector<Example> examples_;
  float offset_ = 0;
  float neutral_ = 0;
  float hideAbove_ = 1;
};

}  // namespace unbait
