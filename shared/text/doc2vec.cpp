#include "text/doc2vec.h"

#include <algorithm>

#include "model/kernels.h"
#include "model/random.h"

namespace unbait {
namespace {

constexpr int kEpochs = 3;
constexpr int kNegatives = 3;
constexpr std::uint32_t kNoiseTable = 1U << 14;
constexpr float kRate = 0.05F;
constexpr std::size_t kMaxTokens = 40;

}  // namespace

Doc2Vec::Doc2Vec(const Weights& weights)
    : words_(weights.vector<Hash>("doc2vec.words")),
      outputs_(weights.matrix<std::int8_t>("doc2vec.outputs", words_.size(), kWidth)),
      scale_(weights.scalar("doc2vec.scale")),
      keepChances_(weights.vector<float>("doc2vec.keep_chances", words_.size())),
      noise_(weights.vector<Hash>("doc2vec.noise", kNoiseTable)) {}

Doc2Vec::Vector Doc2Vec::infer(const Text& text) const {
  Random random(hashText(text.folded()));
  Vector document{};
  const auto learn = [&](std::size_t word, float target, float rate) {
    const Vector output = widened<float, kWidth>(outputs_.row(word));
    const float step = (target - sigmoid(dot(document, output) * scale_)) * rate * scale_;
    for (std::size_t lane = 0; lane < kWidth; ++lane) document[lane] += step * output[lane];
  };
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    const float rate = kRate * static_cast<float>(kEpochs - epoch) / kEpochs;
    for (const Token& token : text.tokens().first(std::min(text.tokens().size(), kMaxTokens))) {
      const std::size_t word = words_.find(token.hash);
      if (word == words_.size() || random.unit() > keepChances_[word]) continue;
      learn(word, 1, rate);
      for (int sample = 0; sample < kNegatives; ++sample) {
        const std::size_t noise = noise_[random.below(kNoiseTable)];
        if (noise != word && noise < words_.size()) learn(noise, 0, rate);
      }
    }
  }
  return document;
}

}  // namespace unbait
