#include "headline/correction.h"

#include <vector>

#include "headline/ngrams.h"
#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr float kMaxShift = 6;
// A report aims this far past the threshold, so that its near relations cross it too.
constexpr float kMargin = 2.5F;
// A sum this small comes of sharing a word or two by chance, and is ignored.
constexpr float kChance = 0.5F;
constexpr float kStiffness = 0.1F;
constexpr int kPasses = 8;

struct Feature {
  Hash key;
  float value;
};

// Of unit length. Function words weigh little alone, or one report would move every headline.
std::vector<Feature> featuresOf(const Text& text) {
  std::vector<Feature> features;
  Hash previous = kEdge;
  float squares = 0;
  const auto add = [&](Hash key, float value) {
    features.push_back({.key = key, .value = value});
    squares += value * value;
  };
  for (const Token& token : text.tokens()) {
    const Hash word = wordFeature(text, token);
    add(word, token.kind != TokenKind::kWord || lexicons().stopWords.contains(word) ? 0.4F : 1);
    add(combine(previous, word), 0.7F);
    previous = word;
  }
  for (Feature& feature : features) feature.value /= std::sqrt(squares);
  return features;
}

float sumOf(const std::unordered_map<Hash, float>& weights, std::span<const Feature> features) {
  float sum = 0;
  for (const auto& [key, value] : features) {
    if (const auto found = weights.find(key); found != weights.end()) sum += found->second * value;
  }
  return sum;
}

}  // namespace

// Ridge regression, by coordinate ascent in the dual.
Correction::Correction(const HeadlineScorer& scorer, std::span<const Report> reports, Sensitivity sensitivity) {
  struct Example {
    std::vector<Feature> features;
    float wanted;
    float dual = 0;
  };
  std::vector<Example> examples;
  for (const Report& report : reports) {
    const Text text(report.text);
    const float gap = scorer.threshold(report.kind, sensitivity) - scorer.logitOf(text, text.tokens(), report.kind);
    const float side = report.clickbait ? 1 : -1;
    examples.push_back(
        {.features = featuresOf(text), .wanted = side * std::clamp((side * gap) + kMargin, kMargin, kMaxShift)});
  }
  for (int pass = 0; pass < kPasses; ++pass) {
    for (Example& example : examples) {
      const float step =
          (example.wanted - sumOf(weights_, example.features) - (kStiffness * example.dual)) / (1 + kStiffness);
      example.dual += step / 2;
      for (const auto& [key, value] : example.features) weights_[key] += step / 2 * value;
    }
  }
}

float Correction::shift(const Text& text) const {
  if (weights_.empty()) return 0;
  const float sum = sumOf(weights_, featuresOf(text));
  return std::copysign(std::clamp(std::abs(sum) - kChance, 0.0F, kMaxShift), sum);
}

}  // namespace unbait
