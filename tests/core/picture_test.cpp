#include <algorithm>

#include "support.h"
#include "video/bait_radar.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(pictures)

BOOST_AUTO_TEST_CASE(the_bars_of_a_4_to_3_picture_are_cut_off) {
  const PictureSize size{480, 360};
  std::vector<std::uint8_t> rgba(size.bytes());
  std::fill(rgba.begin() + (45 * 480 * 4), rgba.end() - (45 * 480 * 4), 200);
  const auto [least, most] = std::ranges::minmax(cropAndScale(size, rgba, kThumbnailInput));
  BOOST_TEST(least > 199.9);
  BOOST_TEST(most < 200.1);
}

BOOST_AUTO_TEST_CASE(pixels_are_averaged_by_the_area_they_cover) {
  const std::vector<std::uint8_t> rgba = {90, 0, 0, 0, 0, 90, 0, 0, 0, 0, 90, 0};
  std::vector<std::uint8_t> twoRows = rgba;
  twoRows.insert(twoRows.end(), rgba.begin(), rgba.end());
  std::vector<long> scaled;
  for (const float value : cropAndScale({3, 2}, twoRows, {2, 1})) scaled.push_back(std::lround(value));
  BOOST_TEST(scaled == (std::vector<long>{60, 30, 0, 0, 30, 60}));
}

BOOST_AUTO_TEST_CASE(any_shape_scales_and_a_wrong_size_is_refused) {
  for (const PictureSize size : {PictureSize{1, 1}, {1, 999}, {999, 1}, {113, 197}}) {
    const auto scaled = cropAndScale(size, std::vector<std::uint8_t>(size.bytes(), 7), kThumbnailInput);
    BOOST_TEST(scaled.size() == 3 * 224 * 128);
    BOOST_TEST(std::lround(scaled.back()) == 7);
  }
  checkRefused([] { cropAndScale({5000, 4000}, {}, kThumbnailInput); }, "16 megapixels");
  checkRefused([] { cropAndScale({0, 4}, {}, kThumbnailInput); }, "empty");
  checkRefused([] { cropAndScale({4, 4}, {}, kThumbnailInput); }, "does not match");
}

BOOST_AUTO_TEST_CASE(a_promise_is_kept_by_any_form_of_its_words) {
  BOOST_TEST(unkeptPromise({.title = "Painting the lighthouse", .transcript = "we painted it"}).value_or(0) == 0.5);
  BOOST_TEST(!unkeptPromise({.title = "Painting the lighthouse"}).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
