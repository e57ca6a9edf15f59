#include "blocking/taste.h"

#include <algorithm>
#include <numeric>

#include "model/cholesky.h"

namespace unbait {
namespace {

// Tuned on the first 30 simulated readers.
constexpr std::size_t kRemembered = 150;
constexpr std::array kFormShares = {0.1F, 0.5F, 0.85F};
constexpr float kPrior = -0.3F;
constexpr float kSharedVariance = 0.1F;
constexpr float kChoiceNoise = 0.45F;
// People also open what they dislike, so a click says less than a choice.
constexpr float kClickNoise = 0.55F;
constexpr float kBackgroundTarget = -0.8F;
constexpr float kSure = 0.41F;
constexpr float kCloseMatch = 0.66F;
// How much of all clickbait each block may come to hide.
constexpr float kSharePerBlock = 0.04F;
constexpr float kLargestShare = 0.6F;

struct Likeness {
  float topic;
  float form;
  float closeness;
};

Likeness compare(const Traits& left, const Traits& right) {
  const float meaning = meaningSimilarity(left, right);
  const float pattern = patternSimilarity(left, right);
  return {.topic = (0.7F * dot(left.topics, right.topics)) + (0.1F * meaning) + (0.2F * meaning * meaning * meaning),
          .form = dot(left.forms, right.forms) + (0.1F * pattern),
          .closeness = (0.6F * meaning) + (0.4F * pattern)};
}

}  // namespace

Taste::Taste(const TraitReader& reader, const Profile& profile) : reader_(reader) {
  const auto [blocked, wanted] = latestExamples(profile, kRemembered);
  if (blocked.empty()) return;
  for (const auto* group : {&blocked, &wanted}) {
    for (const Entry* entry : *group) {
      examples_.push_back({.traits = reader.read(Text(entry->text), entry->tags),
                           .entry = entry,
                           .target = group == &blocked ? 1.0F : -1.0F,
                           .noise = entry->action == Action::kClick ? kClickNoise : kChoiceNoise});
    }
  }
  // Without enough clicks, blocks are weighed against clickbait at large, or its commonest forms would all go.
  const auto blocks = static_cast<float>(blocked.size());
  const auto clicks = static_cast<float>(wanted.size());
  const float lacking = std::max(blocks - (2 * clicks), 0.0F);
  const auto background = reader.background();
  if (lacking > 0) {
    const float noise = kClickNoise * static_cast<float>(background.size()) / lacking;
    for (const Traits& traits : background) {
      examples_.push_back({.traits = traits, .entry = nullptr, .target = kBackgroundTarget, .noise = noise});
    }
  }
  fit();

  std::vector<float> values;
  for (const Traits& traits : background) values.push_back(predict(traits).value);
  std::ranges::sort(values, std::greater());
  const float share = std::min(blocks * kSharePerBlock, kLargestShare);
  hideAbove_ = std::max(kSure, values[static_cast<std::size_t>(share * static_cast<float>(values.size()))]);
  neutral_ = 0.6F * (blocks - clicks + (lacking * kBackgroundTarget)) / (blocks + clicks + lacking);
}

void Taste::fit() {
  const std::size_t size = examples_.size();
  std::vector<Likeness> likeness;
  std::vector<double> residuals;
  for (std::size_t row = 0; row < size; ++row) {
    residuals.push_back(examples_[row].target - kPrior);
    for (std::size_t column = 0; column <= row; ++column)
      likeness.push_back(compare(examples_[row].traits, examples_[column].traits));
  }

  std::array<std::vector<double>, kFormShares.size()> duals;
  std::array<double, kFormShares.size()> evidence{};
  for (std::size_t mixture = 0; mixture < kFormShares.size(); ++mixture) {
    const Cholesky covariance(size, [&](std::size_t row, std::size_t column) {
      const Likeness& pair = likeness[(row * (row + 1) / 2) + column];
      return std::lerp(pair.topic, pair.form, kFormShares[mixture]) + kSharedVariance +
             (row == column ? examples_[row].noise : 0);
    });
    duals[mixture] = covariance.solve(residuals);
    evidence[mixture] = -0.5 * std::inner_product(residuals.begin(), residuals.end(), duals[mixture].begin(),
                                                  covariance.logDeterminant());
  }

  const double best = std::ranges::max(evidence);
  for (double& value : evidence) value = std::exp(value - best);
  const double total = std::accumulate(evidence.begin(), evidence.end(), 0.0);
  offset_ = kPrior;
  for (std::size_t mixture = 0; mixture < kFormShares.size(); ++mixture) {
    for (std::size_t row = 0; row < size; ++row) {
      const auto dual = static_cast<float>(duals[mixture][row] * evidence[mixture] / total);
      examples_[row].formWeight += dual * kFormShares[mixture];
      examples_[row].topicWeight += dual * (1 - kFormShares[mixture]);
      offset_ += dual * kSharedVariance;
    }
  }
}

Taste::Prediction Taste::predict(const Traits& traits) const {
  Prediction prediction{.value = offset_};
  for (const Example& example : examples_) {
    const Likeness likeness = compare(traits, example.traits);
    prediction.value += (example.topicWeight * likeness.topic) + (example.formWeight * likeness.form);
    if (example.entry == nullptr) continue;
    if (example.target < 0) {
      prediction.wantedCloseness = std::max(prediction.wantedCloseness, likeness.closeness);
    } else if (prediction.nearestBlock == nullptr || likeness.closeness > prediction.blockCloseness) {
      prediction.nearestBlock = example.entry;
      prediction.blockCloseness = likeness.closeness;
    }
  }
  return prediction;
}

Guess Taste::guess(const Text& text) const {
  if (examples_.empty()) return {};
  const Prediction prediction = predict(reader_.read(text));
  const bool closeMatch = prediction.blockCloseness > std::max(kCloseMatch, prediction.wantedCloseness);
  return {.score = sigmoid(3 * (prediction.value - neutral_)),
          .hide = prediction.value > neutral_ && (closeMatch || prediction.value > hideAbove_),
          .because = prediction.nearestBlock};
}

}  // namespace unbait
