#include "headline/first_stage.h"

#include "headline/ngrams.h"

namespace unbait {
namespace {

// Longer than any headline, and short enough that 16-bit sums have room.
constexpr std::size_t kMaxTokens = 48;

}  // namespace

FirstStage::FirstStage(const Weights& weights)
    : ngrams_(weights, "ngrams"),
      characters_(weights.matrix<std::int8_t>("characters", kCharacterBuckets, kWidth)),
      hidden_(weights, "hidden"),
      output_(weights, "output"),
      englishThreshold_(weights.scalar("english_threshold")) {}

FirstStage::Output FirstStage::run(const Text& text, std::span<const Token> tokens) const {
  using Vector = std::array<std::int16_t, kWidth>;
  Vector sum{};
  Vector peak{};
  const auto pool = [&](const Vector& vector) {
    addTo(sum, vector);
    for (std::size_t lane = 0; lane < kWidth; ++lane) peak[lane] = std::max(peak[lane], vector[lane]);
  };

  Hash previous = kEdge;
  for (const Token& token : tokens.first(std::min(tokens.size(), kMaxTokens))) {
    const Hash word = wordFeature(text, token);
    const auto row = ngrams_[word];
    Vector vector{};
    addTo(vector, ngrams_[combine(previous, word)]);
    addTo(vector, row);
    if (ngrams_.isFallback(row)) {
      forEachCharacterGram(text.spelling(token), [&](Hash bucket) { addTo(vector, characters_.row(bucket)); });
    }
    pool(vector);
    previous = word;
  }
  Vector ending{};
  addTo(ending, ngrams_[combine(previous, kEdge)]);
  pool(ending);

  std::array<std::int16_t, 2 * kWidth> pooled;
  std::ranges::copy(peak, std::ranges::copy(sum, pooled.begin()).out);
  // Other scripts take two to three bytes a letter; a name or a symbol in one leaves a headline English.
  const bool latin = std::size_t{text.nonLatinLetters()} * 6 < text.folded().size();
  const bool worded = std::ranges::find(tokens, TokenKind::kWord, &Token::kind) != tokens.end();
  return {.logits = output_(rectified(hidden_(pooled))),
          .english = latin && worded && static_cast<float>(sum[kLanguageLane]) >= englishThreshold_};
}

}  // namespace unbait
