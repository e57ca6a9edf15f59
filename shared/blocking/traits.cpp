#include "blocking/traits.h"

#include <utility>

#include "headline/ngrams.h"
#include "model/error.h"
#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr float kClearTopic = 0.55F;

}  // namespace

// The bits go sixteen to a number, which a float holds exactly.
std::vector<float> Traits::toRow() const {
  std::vector<float> row(topics.begin(), topics.end());
  row.insert(row.end(), forms.begin(), forms.end());
  row.insert(row.end(), meaning.begin(), meaning.end());
  row.push_back(patternScale);
  for (std::size_t bit = 0; bit < kPatternBits; ++bit) {
    if (bit % 16 == 0) row.push_back(0);
    if (pattern[bit]) row.back() += static_cast<float>(1U << (bit % 16));
  }
  return row;
}

Traits Traits::fromRow(std::span<const float> row) {
  Traits traits;
  for (const std::span<float> part :
       {std::span<float>(traits.topics), {traits.forms}, {traits.meaning}, {&traits.patternScale, 1}}) {
    std::ranges::copy(row.first(part.size()), part.begin());
    row = row.subspan(part.size());
  }
  for (std::size_t bit = 0; bit < kPatternBits; ++bit)
    traits.pattern[bit] = ((std::lround(row[bit / 16]) >> (bit % 16)) & 1) != 0;
  return traits;
}

TraitReader::TraitReader(const Weights& weights)
    : words_(weights, "words"),
      wordScales_(weights.vector<float>("words.scales", kWidth)),
      wordBias_(weights.vector<float>("words.bias", kWidth)),
      forms_(weights, "forms"),
      formScales_(weights.vector<float>("forms.scales", Traits::kForms)),
      formBias_(weights.vector<float>("forms.bias", Traits::kForms)),
      common_(weights.vector<Hash>("common")),
      topicNames_(weights.lines("topics")) {
  const auto rows = weights.matrix<float>("background", Weights::kAny, Traits::kRowSize);
  for (std::size_t row = 0; row < rows.rows; ++row) background_.push_back(Traits::fromRow(rows.row(row)));
  if (topicNames_.size() != Traits::kTopics || background_.empty())
    throw Error(ErrorCode::kBadWeights, "weights file lacks topics");
}

Traits TraitReader::read(const Text& text, std::span<const std::string> tags) const {
  std::array<std::int32_t, kWidth> sum{};
  float known = 0;
  const auto addWords = [&](const Text& source) {
    for (const Token& token : source.tokens()) {
      const auto row = words_[token.hash];
      addTo(sum, row);
      known += words_.isFallback(row) ? 0 : 1;
    }
  };
  addWords(text);
  for (const std::string& tag : tags) addWords(Text(tag));

  Traits traits;
  const float scale = 1 / std::sqrt(std::max(known, 1.0F));
  for (std::size_t lane = 0; lane < kWidth; ++lane) {
    const float value = (static_cast<float>(sum[lane]) * scale * wordScales_[lane]) + wordBias_[lane];
    (lane < Traits::kTopics ? traits.topics[lane] : traits.meaning[lane - Traits::kTopics]) = value;
  }
  softmax(traits.topics);
  // Headlines of unknown words are not thereby alike.
  traits.meaning = known > 0 ? normalised(traits.meaning) : decltype(traits.meaning){};

  std::array<std::int32_t, Traits::kForms> votes{};
  Hash previous = kEdge;
  for (const Token& token : text.tokens()) {
    const Hash word = wordFeature(text, token);
    addTo(votes, forms_[word]);
    addTo(votes, forms_[combine(previous, word)]);
    previous = word;
  }
  addTo(votes, forms_[combine(previous, kEdge)]);
  for (std::size_t form = 0; form < Traits::kForms; ++form) {
    traits.forms[form] = (static_cast<float>(votes[form]) * formScales_[form]) + formBias_[form];
  }
  softmax(traits.forms);
  readPattern(text, traits);
  return traits;
}

// "17 Cats That Will Make You Cry" has the pattern "<D> _ that will make you _".
void TraitReader::readPattern(const Text& text, Traits& traits) const {
  constexpr Hash kBlank = hashText("_");
  const auto set = [&](Hash gram) { traits.pattern.set((gram * 0x9E3779B1U >> 16) % Traits::kPatternBits); };
  Hash older = kEdge;
  Hash previous = kEdge;
  const auto push = [&](Hash item) {
    if (item != kBlank && item != kEdge) set(item);
    set(combine(previous, item));
    set(combine(older, previous, item));
    older = std::exchange(previous, item);
  };
  for (const Token& token : text.tokens()) {
    if (token.kind == TokenKind::kNumber) {
      push(hashText("<D>"));
    } else if (token.kind == TokenKind::kWord && (isCommon(token.hash) || lexicons().stopWords.contains(token.hash))) {
      push(token.hash);
    } else if (token.kind == TokenKind::kWord && previous != kBlank) {
      push(kBlank);
    }
  }
  push(kEdge);
  // A headline that is nearly all blanks has no wording to speak of, so it cannot reach a cosine of one.
  constexpr std::size_t kShortestPattern = 10;
  traits.patternScale = 1 / std::sqrt(static_cast<float>(std::max(traits.pattern.count(), kShortestPattern)));
}

std::string_view TraitReader::topicName(const Traits& traits) const {
  return traits.topics[traits.mainTopic()] >= kClearTopic ? topicNames_[traits.mainTopic()] : "";
}

}  // namespace unbait
