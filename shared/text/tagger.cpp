#include "text/tagger.h"

#include <algorithm>

#include "model/error.h"

namespace unbait {
namespace {

Hash suffix(std::string_view word, std::size_t size) {
  return hashText(word.substr(word.size() - std::min(size, word.size())));
}

Hash shape(std::string_view word) {
  const bool digits = word.find_first_of("0123456789") != std::string_view::npos;
  const bool letters = std::ranges::any_of(word, [](char byte) { return byte >= 'a' && byte <= 'z'; });
  return combine(digits ? 1 : 0, letters ? 1 : 0, std::min<Hash>(word.size(), 6));
}

}  // namespace

std::vector<std::string_view> treebankWords(const Text& text) {
  std::vector<std::string_view> words;
  for (const Token& token : text.tokens()) {
    std::string_view word = text.spelling(token);
    if (token.kind == TokenKind::kClitic && word == "'t" && words.back().size() > 1 && words.back().ends_with('n')) {
      words.back().remove_suffix(1);
      word = text.folded().substr(token.begin - 1, 3);
    }
    words.push_back(word);
  }
  return words;
}

Tagger::Tagger(const Weights& weights) : network_(weights, "tagger"), names_(weights.lines("tagger.names")) {
  if (names_.empty() || names_.size() > kClasses) throw Error(ErrorCode::kBadWeights, "weights file has no tag set");
}

Tagger::Features Tagger::features(std::span<const std::string_view> words, std::span<const std::string_view> tags,
                                  std::size_t index) {
  // An index below zero wraps round, and so is out of range too.
  const auto at = [](std::span<const std::string_view> items, std::size_t position) {
    return position < items.size() ? items[position] : std::string_view();
  };
  const std::string_view word = words[index];
  const std::string_view before = at(words, index - 1);
  const std::string_view after = at(words, index + 1);
  const Hash self = hashText(word);
  const Hash lastTag = hashText(at(tags, index - 1));
  const Hash olderTag = hashText(at(tags, index - 2));

  Features features = {self,
                       hashText(before),
                       hashText(after),
                       hashText(at(words, index - 2)),
                       hashText(at(words, index + 2)),
                       suffix(word, 1),
                       suffix(word, 2),
                       suffix(word, 3),
                       suffix(word, 4),
                       hashText(word.substr(0, 1)),
                       hashText(word.substr(0, 3)),
                       shape(word),
                       shape(after),
                       suffix(before, 3),
                       suffix(after, 3),
                       suffix(after, 1),
                       suffix(at(words, index + 2), 2),
                       lastTag,
                       olderTag,
                       hashText(at(tags, index - 3)),
                       combine(lastTag, self),
                       combine(self, hashText(after))};
  for (Hash slot = 0; slot < features.size(); ++slot) features[slot] = combine(features[slot], slot);
  return features;
}

std::vector<std::string_view> Tagger::tag(std::span<const std::string_view> words) const {
  std::vector<std::string_view> tags;
  tags.reserve(words.size());
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto logits = network_.logits(features(words, tags, index));
    const auto used = std::span(logits).first(names_.size());
    tags.push_back(names_[std::ranges::max_element(used) - used.begin()]);
  }
  return tags;
}

}  // namespace unbait
