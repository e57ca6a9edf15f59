#include "popularity/post.h"

#include <algorithm>
#include <cstdlib>

#include "model/error.h"
#include "text/time.h"
#include "text/tokenizer.h"

namespace unbait {
namespace {

// As TikTok's tables name a column, and as YouTube's do.
using Names = std::array<std::string_view, 2>;

constexpr std::array<Names, Post::kNumbers> kNumberNames = {{PostColumns::kFollowerColumns,
                                                             {"author_following_count"},
                                                             {"author_total_heart_count"},
                                                             {"channel_total_views"},
                                                             {"author_total_video_count", "channel_total_videos"},
                                                             {"description_length"},
                                                             {"video_duration", "duration_s"},
                                                             {"frame_count"},
                                                             {"frame_rate"},
                                                             {"width"},
                                                             {"height"},
                                                             {"age_days"},
                                                             {"thumb_object_complexity"},
                                                             {"thumb_element_complexity"},
                                                             {"thumb_brightness"},
                                                             {"thumb_colorfulness"}}};
constexpr std::array<Names, Post::kProse> kProseNames = {
    {{"video_description", "title"}, {"asr_transcript"}, {"vlm_description_1"}, {"vlm_description_2"}}};
constexpr double kLargest = 1e13;
constexpr double kYear2005 = 1104537600;
constexpr double kYear2100 = 4102444800;

// Whether it is like "1,400,000", with that mark between the groups.
bool isGrouped(std::string_view text, char mark) {
  if (text.size() < 5 || text.size() % 4 == 0 || text.starts_with('0')) return false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool betweenGroups = (text.size() - index) % 4 == 0;
    if (betweenGroups ? text[index] != mark : text[index] < '0' || text[index] > '9') return false;
  }
  return true;
}

// A count has no fraction, so in one "1.400" can only be grouped digits.
std::optional<double> parseNumber(std::string text, bool isCount, bool decimalComma) {
  for (const char mark : {' ', '\'', ',', '.'}) {
    const bool mayBeDecimal = !isCount && (mark == '.' || (mark == ',' && decimalComma));
    if (!mayBeDecimal && isGrouped(text, mark)) std::erase(text, mark);
  }
  std::ranges::replace(text, ',', '.');
  char* end = nullptr;  // NOLINT(misc-const-correctness): strtod takes no other.
  const double value = std::strtod(text.c_str(), &end);
  const bool good = end == text.data() + text.size() && value >= 0 && value <= kLargest;
  return good ? std::optional(value) : std::nullopt;
}

std::string foldedValue(std::string_view cell) {
  constexpr std::array<std::string_view, 7> kUnknown = {"na", "n/a", "#n/a", "nan", "null", "none", "-"};
  std::string text = fold(cell);
  if (std::ranges::find(kUnknown, text) != kUnknown.end()) text.clear();
  return text;
}

[[noreturn]] void refuse(const std::string& column, const std::string& cell, const char* wanted) {
  throw Error(ErrorCode::kBadInput, '"' + column + "\" must be " + wanted + ", not \"" + cell + '"');
}

}  // namespace

PostColumns::PostColumns(std::span<const std::string> header, bool decimalComma) : decimalComma_(decimalComma) {
  std::vector<std::string> folded(header.size());
  std::ranges::transform(header, folded.begin(), foldName);
  const auto find = [&](const Names& names) -> Found {
    for (const std::string_view name : names) {
      const std::size_t position = std::ranges::find(folded, name) - folded.begin();
      if (!name.empty() && position < folded.size()) return Column{position, header[position]};
    }
    return std::nullopt;
  };
  id_ = find({"video_id"});
  author_ = find({"author_id", "channel_id"});
  tags_ = find({"hashtags", "tags"});
  published_ = find({"video_create_date", "published_at"});
  std::ranges::transform(kProseNames, prose_.begin(), find);
  std::ranges::transform(kNumberNames, numbers_.begin(), find);
  onYouTube_ = !find({kFollowerColumns[0]});
  foundByPopularity_ = find({"scrape_time", "search_keyword"}).has_value();
}

Post PostColumns::read(std::span<const std::string> cells) const {
  const auto cell = [&](const Found& column) { return column ? cells[column->position] : std::string(); };
  Post post{.id = cell(id_),
            .author = foldedValue(cell(author_)),
            .tags = cell(tags_),
            .onYouTube = onYouTube_,
            .foundByPopularity = foundByPopularity_};
  std::ranges::transform(prose_, post.prose.begin(), cell);

  for (std::size_t index = 0; index < Post::kNumbers; ++index) {
    const Found& column = numbers_[index];
    const std::string text = column ? foldedValue(cell(column)) : "";
    if (!column || text.empty()) continue;
    post.numbers[index] = parseNumber(text, index < Post::kDuration, decimalComma_);
    if (!post.numbers[index]) refuse(column->name, text, "a number, zero or more");
  }
  // Scrapers write zero for a length that they could not read.
  if (post.numbers[Post::kDuration] == 0) post.numbers[Post::kDuration].reset();

  if (const std::string text = foldedValue(cell(published_)); published_ && !text.empty()) {
    post.published = parseTime(text);
    if (!post.published) post.published = parseNumber(text, true, decimalComma_);
    if (!post.published || *post.published < kYear2005 || *post.published > kYear2100)
      refuse(published_->name, text, "seconds since 1970, or a date such as 2026-01-31T09:00:00Z, from 2005 on");
  }
  // Such as a line of units or totals.
  if (!post.numbers[Post::kFollowers] && !post.published)
    throw Error(ErrorCode::kBadInput, "the row has neither a follower count nor a date");
  return post;
}

}  // namespace unbait
