#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "model/error.h"
#include "popularity/table_features.h"

namespace unbait {

struct Estimate {
  std::int64_t median;
  std::int64_t low;  // Eight videos in ten fall between these.
  std::int64_t high;
};
using Forecast = std::array<std::optional<Estimate>, kCountNames.size()>;

// `trees` holds each log count's distance from its anchor in `row`, then from there to the low and to the high end of
// each range. `network` holds the first four again, or is empty.
inline Forecast forecast(const Post& post, std::span<const float> row, std::span<const float> trees,
                         std::span<const float> network) {
  constexpr std::size_t kCounts = kCountNames.size();
  if (trees.size() != 3 * kCounts || (!network.empty() && network.size() != kCounts))
    throw Error(ErrorCode::kBadWeights, "a popularity model has the wrong number of outputs");
  const auto count = [](float logarithm) { return std::llround(std::expm1(std::clamp<double>(logarithm, 0, 30))); };
  Forecast result;
  // YouTube does not publish shares, so nothing was learned of them.
  for (std::size_t index = 0; index < kCounts - (post.onYouTube ? 1 : 0); ++index) {
    const float middle = row[index] + (network.empty() ? trees[index] : (trees[index] + network[index]) / 2);
    result[index] = {.median = count(middle),
                     .low = count(middle + std::min(trees[kCounts + index], 0.0F)),
                     .high = count(middle + std::max(trees[(2 * kCounts) + index], 0.0F))};
  }
  return result;
}

}  // namespace unbait
