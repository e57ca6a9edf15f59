#include "video/bait_radar.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr Hash kBuckets = 16384;
constexpr std::size_t kWordsOfAComment = 12;
constexpr std::size_t kLongestWord = 64;
constexpr PictureSize kSmallPicture{56, 32};
// Enough of a word to match its other forms.
constexpr std::size_t kStemBytes = 5;

// Zero is for padding.
void appendWords(std::vector<float>& words, std::string_view source, std::size_t most) {
  const Text text(startOf(source, most * kLongestWord));
  for (const Token& token : text.tokens().first(std::min(most, text.tokens().size())))
    words.push_back(static_cast<float>(1 + (token.hash % (kBuckets - 1))));
}

std::set<std::string> stemsOf(std::string_view source) {
  const Text text(source);
  std::set<std::string> stems;
  for (const Token& token : text.tokens()) {
    if (token.kind == TokenKind::kWord && lexicons().stopWords.countIn(std::span(&token, 1)) == 0)
      stems.emplace(text.spelling(token).substr(0, kStemBytes));
  }
  return stems;
}

}  // namespace

std::vector<float> baitRadarRow(const Video& video, const std::optional<Picture>& thumbnail) {
  constexpr std::array<std::size_t, kBaitRadarCues.size()> kSizes = {
      24, 32, 128, 96, 5, 3 * kSmallPicture.width * kSmallPicture.height};
  std::array<std::vector<float>, kBaitRadarCues.size()> cues;
  auto& [title, tags, comments, transcript, statistics, picture] = cues;
  appendWords(title, video.title, kSizes[0]);
  for (const std::string& tag : video.tags) {
    if (tags.size() < kSizes[1]) appendWords(tags, tag, kSizes[1]);
  }
  for (const Comment& comment : video.comments) {
    if (comments.size() < kSizes[2]) appendWords(comments, comment.text, kWordsOfAComment);
  }
  appendWords(transcript, video.transcript, kSizes[3]);
  if (video.views) {
    for (const auto& value : {video.views, video.likes, video.commentCount, video.duration, video.ageDays})
      statistics.push_back(value ? static_cast<float>(std::log1p(std::max(*value, 0.0))) : -1);
  }
  if (thumbnail) picture = cropAndScale(thumbnail->size, thumbnail->rgba, kSmallPicture);

  std::vector<float> row(cues.size());
  for (std::size_t cue = 0; cue < cues.size(); ++cue) {
    row[cue] = cues[cue].empty() ? 0 : 1;
    cues[cue].resize(kSizes[cue]);
    row.insert(row.end(), cues[cue].begin(), cues[cue].end());
  }
  return row;
}

std::vector<float> helpfulBaitRadarRow(const Video& video) {
  constexpr std::size_t kTags = 1;
  std::vector<float> row = baitRadarRow(video, std::nullopt);
  row[kTags] = 0;
  if (row[0] == 0) std::fill_n(row.begin(), kBaitRadarCues.size(), 0.0F);
  return row;
}

std::optional<float> unkeptPromise(const Video& video) {
  const auto promised = stemsOf(video.title);
  const auto said = stemsOf(video.transcript);
  if (promised.empty() || said.empty()) return std::nullopt;
  const auto unkept = std::ranges::count_if(promised, [&](const std::string& stem) { return !said.contains(stem); });
  return static_cast<float>(unkept) / static_cast<float>(promised.size());
}

}  // namespace unbait
