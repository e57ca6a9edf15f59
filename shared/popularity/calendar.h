#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>

namespace unbait {

// The federal holidays, on their own dates.
inline bool isUsHoliday(std::chrono::sys_days day) {
  using namespace std::chrono;
  const year now = year_month_day(day).year();
  const std::array<sys_days, 10> holidays = {now / January / 1,
                                             now / January / Monday[3],
                                             now / February / Monday[3],
                                             now / May / Monday[last],
                                             now / July / 4,
                                             now / September / Monday[1],
                                             now / October / Monday[2],
                                             now / November / 11,
                                             now / November / Thursday[4],
                                             now / December / 25};
  return std::ranges::find(holidays, day) != holidays.end() || (now >= year(2021) && day == sys_days(now / June / 19));
}

enum class PartOfDay : std::uint8_t { kSleeping, kWorking, kLeisure };

inline PartOfDay partOfDay(int hour) {
  if (hour < 7 || hour >= 23) return PartOfDay::kSleeping;
  return hour >= 9 && hour < 17 ? PartOfDay::kWorking : PartOfDay::kLeisure;
}

}  // namespace unbait
