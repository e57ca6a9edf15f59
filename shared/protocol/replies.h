#pragma once

#include <array>
#include <string>

#include "model/json.h"

namespace unbait {

inline std::string serialised(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

inline Json describe(const Error& error) {
  constexpr std::array kCodes = {"bad_input",  "too_large",     "bad_weights",   "newer_format",
                                 "store_full", "needs_weights", "other_protocol"};
  return {{"code", kCodes.at(static_cast<std::size_t>(error.code()))}, {"message", error.what()}};
}

}  // namespace unbait
