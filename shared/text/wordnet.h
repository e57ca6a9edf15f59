#pragma once

#include <span>
#include <vector>

#include "model/key_index.h"
#include "model/weights.h"

namespace unbait {

// The commonest sense of each word in WordNet, and the senses above it. A sense is known by a number.
class WordNet {
 public:
  explicit WordNet(const Weights& weights);

  // The word's sense, then its hypernyms going up, short of the most general. A word that WordNet lacks, such as a
  // name, is a sense of its own.
  [[nodiscard]] std::vector<Hash> senseAndHypernyms(Hash word) const;

 private:
  KeyIndex words_;
  std::span<const Hash> senses_;
  std::span<const Hash> hypernyms_;  // Out of range at the top.
};

}  // namespace unbait
