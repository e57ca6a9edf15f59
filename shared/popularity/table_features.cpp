#include "popularity/table_features.h"

#include <cmath>
#include <limits>

#include "popularity/calendar.h"
#include "text/tokenizer.h"

namespace unbait {
namespace {

constexpr float kUnknown = std::numeric_limits<float>::quiet_NaN();
constexpr double kUsualFollowers = 20000;

void collect(std::string_view folded, char sign, std::vector<Hash>& found) {
  for (std::size_t start = folded.find(sign); start != std::string_view::npos; start = folded.find(sign, start + 1)) {
    const std::string_view mark = folded.substr(start, folded.find_first_of(" #@,.!?:;|()\"", start + 1) - start);
    if (mark.size() > 1) found.push_back(hashText(mark));
  }
}

void makeUnique(std::vector<Hash>& hashes) {
  std::ranges::sort(hashes);
  hashes.erase(std::ranges::unique(hashes).begin(), hashes.end());
}

float logOf(std::optional<double> value) { return value ? static_cast<float>(std::log1p(*value)) : kUnknown; }

}  // namespace

Marks marksOf(const Post& post) {
  const std::string caption = fold(post.prose[Post::kCaption]);
  std::string tags = '#' + fold(post.tags);
  std::erase(tags, ' ');
  std::ranges::replace_if(tags, [](char byte) { return byte == ',' || byte == '|'; }, '#');

  Marks marks;
  collect(caption, '#', marks.hashtags);
  collect(tags, '#', marks.hashtags);
  collect(caption, '@', marks.mentions);
  makeUnique(marks.hashtags);
  makeUnique(marks.mentions);
  return marks;
}

TableFeatures::TableFeatures(const Weights& weights)
    : authors_(weights.vector<Hash>("authors.keys")),
      authorRows_(weights.matrix<float>("authors.rows", authors_.size(), kAuthorWidth)),
      marks_(weights.vector<Hash>("marks.keys")),
      markCounts_(weights.vector<float>("marks.counts", marks_.size())),
      period_(weights.vector<float>("period", 2)) {}

std::span<const float> TableFeatures::authorOf(const Post& post, float logFollowers) const {
  const std::uint32_t position = authors_.find(hashText(post.author));
  if (post.author.empty() || position == authors_.size()) return {};
  // Somebody else's table may use the same id for another author.
  const auto row = authorRows_.row(position);
  return std::abs(row[0] - logFollowers) < 0.5F ? row : std::span<const float>();
}

void TableFeatures::appendMarks(std::vector<float>& row, std::span<const Hash> marks) const {
  float frequency = 0;
  for (const Hash mark : marks) {
    if (const std::uint32_t position = marks_.find(mark); position < marks_.size()) frequency += markCounts_[position];
  }
  row.insert(row.end(), {logOf(marks.size()), logOf(frequency)});
}

void TableFeatures::appendTime(std::vector<float>& row, double published) const {
  using namespace std::chrono;
  const sys_seconds time{seconds(static_cast<std::int64_t>(published))};
  const sys_days day = floor<days>(time);
  const year_month_day date(day);
  const auto hour = static_cast<int>(floor<hours>(time - day).count());
  row.push_back(static_cast<float>((period_[1] - published) / std::max(period_[1] - period_[0], 1.0F)));
  for (const int value :
       {int{date.year()}, static_cast<int>(unsigned{date.month()}), static_cast<int>(unsigned{date.day()}), hour,
        int{isUsHoliday(day)}, static_cast<int>(partOfDay(hour))})
    row.push_back(static_cast<float>(value));
}

std::vector<float> TableFeatures::operator()(const Post& post) const {
  std::array<float, Post::kNumbers> logs{};
  std::ranges::transform(post.numbers, logs.begin(), logOf);
  const auto author = authorOf(post, logs[Post::kFollowers]);
  const auto known = [&](std::size_t column, float otherwise) {
    return author.empty() || author[column] < 0 ? otherwise : author[column];
  };
  for (std::size_t index = Post::kDuration; index <= Post::kHeight; ++index) {
    if (std::isnan(logs[index])) logs[index] = known(kMedia + index - Post::kDuration, kUnknown);
  }

  std::vector<float> row;
  row.reserve(kNames.size());
  for (std::size_t count = 0; count < kCountNames.size(); ++count)
    row.push_back(known(kMedians + count, logOf(post.numbers[Post::kFollowers].value_or(kUsualFollowers))));
  for (std::size_t count = 0; count < kCountNames.size(); ++count) row.push_back(known(kLows + count, kUnknown));
  row.push_back(known(1, 0));
  row.insert(row.end(), logs.begin(), logs.begin() + Post::kObjectComplexity);
  row.insert(row.end(), {logs[Post::kAuthorLikes] - logs[Post::kAuthorVideos],
                         logs[Post::kAuthorViews] - logs[Post::kAuthorVideos], post.onYouTube ? 1.0F : 0.0F,
                         post.foundByPopularity ? 1.0F : 0.0F});
  const Marks marks = marksOf(post);
  appendMarks(row, marks.hashtags);
  appendMarks(row, marks.mentions);
  if (post.published) appendTime(row, *post.published);
  row.resize(kNames.size(), kUnknown);
  return row;
}

}  // namespace unbait
