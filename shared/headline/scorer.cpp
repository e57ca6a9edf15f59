#include "headline/scorer.h"

#include <numeric>

#include "model/error.h"

namespace unbait {
namespace {

constexpr std::size_t kKinds = kKindNames.size();
constexpr std::size_t kSensitivities = kSensitivityNames.size();

std::span<const float> rowFor(const Matrix<float>& matrix, Kind kind) {
  return matrix.row(static_cast<std::size_t>(kind));
}

float blend(std::span<const float> weights, const Text& text, const HeadLogits& logits) {
  const float start = weights[0] + (weights[1] == 0 ? 0 : weights[1] * shoutedShare(text));
  return std::inner_product(logits.begin(), logits.end(), weights.begin() + 2, start);
}

}  // namespace

void readHeadline(std::string_view headline, Text& text) {
  if (headline.size() > kMaxHeadlineBytes) throw Error(ErrorCode::kTooLarge, "the headline is over the limit of 4 KB");
  text.assign(headline);
}

Text readHeadline(std::string_view headline) {
  Text text;
  readHeadline(headline, text);
  return text;
}

float shoutedShare(const Text& text) {
  int words = 0;
  int shouted = 0;
  for (const Token& token : text.tokens()) {
    if (token.kind != TokenKind::kWord) continue;
    ++words;
    // Shorter ones are mostly acronyms.
    if (token.size() > 3 && token.isAllCapitals()) ++shouted;
  }
  return static_cast<float>(shouted) / static_cast<float>(std::max(words, 1));
}

HeadlineScorer::HeadlineScorer(const Weights& weights)
    : firstStage_(weights),
      firstBlend_(weights.matrix<float>("first_blend", kKinds, 2 + kHeads)),
      pairBlend_(weights.matrix<float>("pair_blend", kKinds, 2 + (2 * kHeads))),
      doubtfulBand_(weights.matrix<float>("doubtful_band", kKinds, 2)),
      thresholds_(weights.matrix<float>("thresholds", kKinds, kSensitivities)),
      mildOrder_(weights.vector<float>("mild_order", 1 + kHeads)) {}

std::optional<HeadlineScorer::Estimate> HeadlineScorer::estimate(const Text& text, Kind kind) const {
  const auto output = firstStage_.run(text, text.tokens());
  if (!output.english) return std::nullopt;
  const float logit = blend(rowFor(firstBlend_, kind), text, output.logits);
  const auto band = rowFor(doubtfulBand_, kind);
  return Estimate{.logit = ordered(logit, output.logits, kind),
                  .firstStage = output.logits,
                  .doubtful = logit > band[0] && logit < band[1]};
}

float HeadlineScorer::settle(const Text& text, Kind kind, const Estimate& estimate,
                             const HeadLogits& secondStage) const {
  const auto weights = rowFor(pairBlend_, kind);
  const float early = blend(weights, text, estimate.firstStage);
  return ordered(std::inner_product(secondStage.begin(), secondStage.end(), weights.begin() + 2 + kHeads, early),
                 secondStage, kind);
}

// Below the doubtful band nearly every headline rates zero. There the crowd's and the outlets' labels tell the
// milder bait from the plain, and the score stays below the band.
float HeadlineScorer::ordered(float logit, const HeadLogits& heads, Kind kind) const {
  const float lowest = rowFor(doubtfulBand_, kind)[0];
  if (kind == Kind::kVideo || logit >= lowest) return logit;
  const float excess = std::inner_product(heads.begin(), heads.end(), mildOrder_.begin() + 1, mildOrder_[0]) - lowest;
  // A smooth minimum of the two.
  return lowest + ((excess - std::sqrt((excess * excess) + 4)) / 2);
}

float HeadlineScorer::threshold(Kind kind, Sensitivity sensitivity) const {
  return rowFor(thresholds_, kind)[static_cast<std::size_t>(sensitivity)];
}

float HeadlineScorer::logitOf(const Text& text, std::span<const Token> tokens, Kind kind) const {
  return blend(rowFor(firstBlend_, kind), text, firstStage_.run(text, tokens).logits);
}

}  // namespace unbait
