#include "video/complaints.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "headline/ngrams.h"
#include "model/kernels.h"
#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxTokens = 80;
constexpr float kReplyWeight = 0.4F;
constexpr float kImaginedComments = 3;
// Below this a chance is the classifier's noise, which would add up over many comments.
constexpr float kNoise = 0.03F;

// Four letters without doubles, so that "faaake", "faked" and "fake" agree.
Hash beginning(std::string_view word) {
  Hash hash = hashText("<beginning>");
  int kept = 0;
  for (std::size_t index = 0; index < word.size() && kept < 4; ++index) {
    if (index > 0 && word[index] == word[index - 1]) continue;
    hash = hashByte(hash, word[index]);
    ++kept;
  }
  return hash;
}

struct Subject {
  bool fakes;
  bool clickbait;
};

// Under a video about fakes or about clickbait, those words are the subject and not a complaint.
Subject subjectOf(const std::string& title) {
  static const WordSet kFakes(
      "fake fakes faked faking hoax hoaxes scam scams scammer scammers debunked debunking counterfeit");
  static const WordSet kBait("clickbait misleading thumbnails");
  static const PhraseSet kDenials("not clickbait|no clickbait|not fake|no fake");
  const Text text(title);
  const bool denies = kDenials.occursIn(text);
  return {.fakes = !denies && kFakes.countIn(text.tokens()) > 0,
          .clickbait = !denies && kBait.countIn(text.tokens()) > 0};
}

}  // namespace

std::vector<Hash> commentFeatures(const Text& text) {
  const auto tokens = text.tokens().first(std::min(text.tokens().size(), kMaxTokens));
  std::vector<Hash> features;
  features.reserve((3 * tokens.size()) + 1);
  // A filter of seen bits drops repeats far faster than sorting, and now and then a feature with them.
  std::array<bool, 4096> seen{};
  const auto add = [&](Hash feature) {
    if (!std::exchange(seen[(feature * 0x9E3779B1U) >> 20], true)) features.push_back(feature);
  };
  Hash previous = kEdge;
  for (const Token& token : tokens) {
    const Hash word = wordFeature(text, token);
    add(word);
    add(combine(previous, word));
    if (token.kind == TokenKind::kWord && token.size() > 3) add(beginning(text.spelling(token)));
    previous = word;
  }
  add(combine(previous, kEdge));
  return features;
}

CommentClassifier::CommentClassifier(const Weights& weights)
    : table_(weights, "stance"),
      scales_(weights.vector<float>("stance.scales", kClasses)),
      bias_(weights.vector<float>("stance.bias", kClasses)) {}

Stance CommentClassifier::stance(const Text& text) const {
  const auto features = commentFeatures(text);
  std::array<std::int32_t, kClasses> sums{};
  for (const Hash feature : features) addTo(sums, table_[feature]);
  const float scale = 1 / std::sqrt(static_cast<float>(features.size() + 5));
  std::array<float, kClasses> chances{};
  for (std::size_t index = 0; index < kClasses; ++index)
    chances[index] = (static_cast<float>(sums[index]) * scales_[index] * scale) + bias_[index];
  softmax(chances);
  return {.fake = chances[1], .misled = chances[2], .vouches = chances[3]};
}

Complaints countComplaints(const CommentClassifier& classifier, const Video& video) {
  const Subject subject = subjectOf(video.title);
  Complaints result;
  float weights = 0;
  float complaint = 0;
  // Many people write just "fake"; only the same person, or the same long text, is a repeat.
  constexpr std::size_t kLongText = 20;
  std::unordered_map<std::uint64_t, int> seen(video.comments.size());
  Text text;
  for (const Comment& comment : video.comments) {
    text.assign(comment.text);
    if (comment.byUploader || text.tokens().empty()) continue;
    const bool isLong = text.folded().size() > kLongText;
    const std::uint64_t key = (std::uint64_t{hashText(text.folded())} << 32) | (isLong ? 0 : hashText(comment.author));
    if (++seen[key] > (isLong || !comment.author.empty() ? 1 : 10)) continue;

    Stance stance = classifier.stance(text);
    if (subject.fakes || subject.clickbait) stance.fake = 0;
    if (subject.clickbait) stance.misled = 0;
    const float weight = std::sqrt(1 + static_cast<float>(comment.likes)) * (comment.parent.empty() ? 1 : kReplyWeight);
    weights += weight;
    complaint += weight * std::max(stance.fake + stance.misled - kNoise, 0.0F);
    ++result.comments;
    if (stance.vouches > 0.5F) ++result.vouches;
    if (stance.fake + stance.misled <= 0.5F) continue;
    ++(stance.fake > stance.misled ? result.fake : result.misled);
    if (result.mostLiked == nullptr || comment.likes > result.mostLiked->likes) result.mostLiked = &comment;
  }
  const auto comments = static_cast<float>(result.comments);
  if (weights > 0) result.share = complaint / weights * comments / (comments + kImaginedComments);
  return result;
}

}  // namespace unbait
