#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace unbait {

// How much the extension may ask of YouTube, for all tabs together. Times are seconds since 1970.
struct FetchBudget {
  static constexpr std::size_t kVideosAnHour = 120;
  static constexpr double kHour = 3600;
  enum class Answer : std::uint8_t { kGranted, kSpent, kResting };

  std::vector<double> spent;
  double restedAt = -kHour;

  Answer take(double now) {
    // A clock that was set back must not make the wait longer than an hour.
    restedAt = std::min(restedAt, now);
    for (double& time : spent) time = std::min(time, now);
    std::erase_if(spent, [now](double time) { return time <= now - kHour; });
    if (now < restedAt + kHour) return Answer::kResting;
    if (spent.size() >= kVideosAnHour) return Answer::kSpent;
    spent.push_back(now);
    return Answer::kGranted;
  }
};

}  // namespace unbait
