#include "text/time.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace unbait {

std::optional<double> parseTime(std::string_view text) {
  std::array<int, 6> parts{};
  std::size_t position = 0;
  std::size_t found = 0;
  const auto number = [&](std::size_t digits) {
    int value = 0;
    for (; digits > 0 && position < text.size() && text[position] >= '0' && text[position] <= '9'; --digits)
      value = (value * 10) + (text[position++] - '0');
    return digits == 0 ? value : -1;
  };
  for (; found < parts.size() && position < text.size(); ++found) {
    if (found > 0 && text[position++] != "-- ::"[found - 1] && found != 3) return std::nullopt;
    parts[found] = number(found == 0 ? 4 : 2);
    if (parts[found] < 0) return std::nullopt;
  }
  const auto date = std::chrono::year(parts[0]) / parts[1] / parts[2];
  if (found < 3 || !date.ok()) return std::nullopt;

  double seconds = (static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) * 86400) +
                   (parts[3] * 3600) + (parts[4] * 60) + parts[5];
  position = text.find_first_of("+-", position);
  if (position != std::string_view::npos) {
    const int sign = text[position++] == '+' ? -1 : 1;
    seconds += sign * 3600 * std::max(number(2), 0);
    position += text.substr(position).starts_with(':') ? 1 : 0;
    seconds += sign * 60 * std::max(number(2), 0);
  }
  return seconds;
}

}  // namespace unbait
