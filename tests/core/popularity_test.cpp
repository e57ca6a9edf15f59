#include <cmath>
#include <numbers>

#include "popularity/calendar.h"
#include "popularity/forecast.h"
#include "support.h"

namespace unbait::test {
namespace {

Post postOf(const std::map<std::string, std::string>& row, bool decimalComma = false) {
  std::vector<std::string> header;
  std::vector<std::string> cells;
  for (const auto& [name, cell] : row) {
    header.push_back(name);
    cells.push_back(cell);
  }
  return PostColumns(header, decimalComma).read(cells);
}

float feature(const Post& post, std::string_view name) {
  const auto& names = TableFeatures::kNames;
  return TableFeatures(shipped("popularity"))(post).at(std::ranges::find(names, name) - names.begin());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(popularity)

BOOST_AUTO_TEST_CASE(numbers_are_read_as_spreadsheets_write_them) {
  for (const char* count : {"1400000", "1,400,000", "1.400.000", "1 400 000", " 1400000.0 ", "1.4E+06", "1,4E+06"})
    BOOST_TEST(postOf({{"Channel Subscribers", count}}).numbers[Post::kFollowers].value_or(0) == 1400000, count);
  const auto duration = [](const char* cell, bool decimalComma) {
    return postOf({{"channel_subscribers", "1"}, {"duration_s", cell}}, decimalComma).numbers[Post::kDuration];
  };
  BOOST_TEST(duration("21,500", true).value_or(0) == 21.5);
  BOOST_TEST(duration("21,500", false).value_or(0) == 21500);
  BOOST_TEST(duration("21.500", false).value_or(0) == 21.5);
  BOOST_TEST(!duration("N/A", false).has_value());
  for (const char* cell : {"-3", "12K", "inf", "1:30"}) checkRefused([&] { duration(cell, false); }, "duration_s");
}

BOOST_AUTO_TEST_CASE(a_date_that_could_be_misread_is_refused) {
  for (const char* date : {"03/04/2026", "20260304", "46085", "1772582400000"})
    checkRefused([&] { postOf({{"channel_subscribers", "1"}, {"published_at", date}}); }, "published_at");
}

BOOST_AUTO_TEST_CASE(the_time_gives_its_calendar_features) {
  const Post post = postOf({{"author_follower_count", "9"}, {"video_create_date", "1637850600"}});
  const std::map<std::string, float> expected = {{"year", 2021}, {"month", 11},     {"day", 25},
                                                 {"hour", 14},   {"US holiday", 1}, {"part of day", 1}};
  for (const auto& [name, value] : expected) BOOST_TEST(feature(post, name) == value, name);
  BOOST_TEST(std::isnan(feature(postOf({{"author_follower_count", "9"}}), "year")));

  using std::chrono::year;
  BOOST_TEST(isUsHoliday(year(2026) / 5 / 25));
  BOOST_TEST(!isUsHoliday(year(2026) / 5 / 18));
  BOOST_TEST(!isUsHoliday(year(2020) / 6 / 19));
}

BOOST_AUTO_TEST_CASE(a_hashtag_counts_once_wherever_it_stands) {
  const Marks marks = marksOf(postOf({{"author_follower_count", "9"},
                                      {"video_description", "Soup with @ana! #Lunch#soup, # 1"},
                                      {"hashtags", "lunch, #winter|leeks"}}));
  BOOST_TEST(marks.hashtags.size() == 4);
  BOOST_TEST(marks.mentions == std::vector{hashText("@ana")});
}

BOOST_AUTO_TEST_CASE(a_known_author_lends_medians_only_at_their_own_size) {
  const auto duration = [](const char* followers) {
    return feature(postOf({{"author_id", "author01"}, {"author_follower_count", followers}}), "duration");
  };
  BOOST_TEST(duration("1500000") > 1);
  BOOST_TEST(std::isnan(duration("300")));
}

BOOST_AUTO_TEST_CASE(the_forecast_is_the_mean_of_both_models_inside_its_range) {
  const std::vector<float> row(4, std::log(1001.0F));
  const float twice = std::numbers::ln2_v<float>;
  const std::vector<float> trees = {twice, -20, 0, 0, -twice, -1, 1, 0, twice, 1, -1, 0};
  const Forecast counts = forecast({.onYouTube = true}, row, trees, std::vector<float>{-twice, 0, 0, 0});
  const auto ends = [&](std::size_t index) {
    const Estimate count = counts.at(index).value_or(Estimate{-1, -1, -1});
    return std::vector{count.low, count.median, count.high};
  };
  using Ends = std::vector<std::int64_t>;
  BOOST_TEST(ends(0)[1] == 1000);
  BOOST_TEST(ends(0)[2] == 2001);
  BOOST_TEST(ends(1) == (Ends{0, 0, 0}));
  BOOST_TEST(ends(2) == (Ends{1000, 1000, 1000}));
  BOOST_TEST(!counts[3].has_value());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace unbait::test
