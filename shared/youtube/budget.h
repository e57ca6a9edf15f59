#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace unbait {

// How much the extension may ask of YouTube, for all tabs together. Times are seconds since 1970.
struct FetchBudget {
  static constexpr std::size_t kVideosAnHour = 120;
  static constexpr double kPicturesAnHour = 3000;
  static constexpr double kHour = 3600;
  enum class Answer : std::uint8_t { kGranted, kSpent, kResting };

  std::vector<double> spent;
  double restedAt = -kHour;
  // Too many to list, so they are counted from the first in each hour.
  double pictures = 0;
  double picturesSince = -kHour;

  // A clock that was set back must not make any wait longer than an hour.
  bool isResting(double now) {
    restedAt = std::min(restedAt, now);
    return now < restedAt + kHour;
  }

  Answer take(double now) {
    for (double& time : spent) time = std::min(time, now);
    std::erase_if(spent, [now](double time) { return time <= now - kHour; });
    if (isResting(now)) return Answer::kResting;
    if (spent.size() >= kVideosAnHour) return Answer::kSpent;
    spent.push_back(now);
    return Answer::kGranted;
  }

  Answer takePicture(double now) {
    if (isResting(now)) return Answer::kResting;
    if (now < picturesSince || now >= picturesSince + kHour) {
      picturesSince = now;
      pictures = 0;
    }
    return ++pictures > kPicturesAnHour ? Answer::kSpent : Answer::kGranted;
  }
};

}  // namespace unbait
