#pragma once

#include <optional>
#include <string_view>

namespace unbait {

// ISO 8601, to seconds since 1970.
std::optional<double> parseTime(std::string_view text);

}  // namespace unbait
