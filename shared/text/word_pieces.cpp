#include "text/word_pieces.h"

#include "model/error.h"

namespace unbait {
namespace {

constexpr std::size_t kLongestPiece = 20;

}  // namespace

WordPieces::WordPieces(const Weights& weights) {
  std::int64_t id = 0;
  for (const std::string_view piece : weights.lines("pieces")) {
    if (piece.starts_with("##")) {
      continuations_.emplace(piece.substr(2), id++);
    } else {
      starts_.emplace(piece, id++);
    }
  }
  const auto special = [this](std::string_view piece) {
    if (!starts_.contains(piece)) throw Error(ErrorCode::kBadWeights, "weights file lacks " + std::string(piece));
    return starts_.at(piece);
  };
  unknown_ = special("[UNK]");
  opening_ = special("[CLS]");
  closing_ = special("[SEP]");
}

std::vector<std::int64_t> WordPieces::encode(const Text& text) const {
  std::vector<std::int64_t> ids = {opening_};
  for (const Token& token : text.tokens()) {
    // BERT was trained with the punctuation inside "it's" and "1,000" standing alone.
    for (std::string_view rest = text.spelling(token); !rest.empty() && ids.size() < kMaxPieces;) {
      const std::string_view word = rest.substr(0, std::max<std::size_t>(rest.find_first_of("',."), 1));
      appendWord(word, ids);
      rest.remove_prefix(word.size());
    }
  }
  ids.resize(std::min(ids.size(), kMaxPieces - 1));
  ids.push_back(closing_);
  return ids;
}

void WordPieces::appendWord(std::string_view word, std::vector<std::int64_t>& ids) const {
  const std::size_t before = ids.size();
  for (const Vocabulary* vocabulary = &starts_; !word.empty(); vocabulary = &continuations_) {
    std::string_view piece = word.substr(0, kLongestPiece);
    while (!piece.empty() && !vocabulary->contains(piece)) piece.remove_suffix(1);
    if (piece.empty()) {
      ids.resize(before);
      ids.push_back(unknown_);
      return;
    }
    ids.push_back(vocabulary->at(piece));
    word.remove_prefix(piece.size());
  }
}

}  // namespace unbait
