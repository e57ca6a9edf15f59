#pragma once

// Host names here are as a browser gives them: lower case, punycode, IPv4 in dotted decimal, IPv6 in brackets.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "blocking/profile.h"

namespace unbait {

// The host less "www." or "m.".
std::string siteOf(std::string_view host);

// Whether the host is the site or lies under it.
bool isWithin(std::string_view host, std::string_view site);

// On this computer or a private network, as far as its name shows.
bool isPrivateHost(std::string_view host);

enum class PageState : std::uint8_t { kOn, kPaused, kTurnedOff, kNotChosen, kSensitive, kPrivateHost, kPassword };

struct Page {
  std::string host;  // Empty for a file.
  std::string path;
};

// `frames` is the tab's page, followed by the frame's if that is another. The user's choice for the first outranks
// every default.
PageState pageState(const Profile& profile, std::span<const Page> frames, bool showsPassword);

}  // namespace unbait
