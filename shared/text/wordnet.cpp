#include "text/wordnet.h"

namespace unbait {

WordNet::WordNet(const Weights& weights)
    : words_(weights.vector<Hash>("words")),
      senses_(weights.vector<Hash>("senses", words_.size())),
      hypernyms_(weights.vector<Hash>("hypernyms")) {}

std::vector<Hash> WordNet::senseAndHypernyms(Hash word) const {
  constexpr std::size_t kLongestChain = 5;
  const auto position = words_.find(word);
  if (position == words_.size()) return {word};
  std::vector<Hash> chain;
  for (Hash sense = senses_[position]; sense < hypernyms_.size() && chain.size() < kLongestChain;
       sense = hypernyms_[sense]) {
    chain.push_back(sense);
  }
  return chain;
}

}  // namespace unbait
