#pragma once

// The messages of the native host; docs/host.md describes them.

#include <functional>
#include <string>
#include <string_view>

#include "video/viewers.h"

namespace unbait {

inline constexpr int kHostProtocol = 1;

struct HostServices {
  std::string version;
  std::function<ViewersVerdict(const Video&)> judge;
};

// Always gives a reply, and never one over the browser's limit of 1 MB.
std::string answerHostMessage(std::string_view message, const HostServices& services);
std::string hostRefusal(const Error& error, const Json& id = nullptr);

}  // namespace unbait
