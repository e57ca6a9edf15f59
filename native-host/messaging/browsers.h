#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace unbait {

inline constexpr std::string_view kHostName = "org.unbait.host";
// Follows from the key in extension/wxt.config.ts.
inline constexpr std::string_view kChromeId = "ljdocieajiaiokgcfnkjiapmciakcjlc";
inline constexpr std::string_view kFirefoxId = "unbait@extension";

struct Browser {
  std::string name;
  std::filesystem::path home;      // It has been used if this exists.
  std::filesystem::path manifest;  // Where it looks for ours.
  std::string registryKey;         // On Windows, the key that has to name the manifest.
  bool firefox = false;
};

// `system` is "linux", "macos" or "windows". A `userDataDir` stands for one Chromium started with that folder.
std::vector<Browser> knownBrowsers(const std::string& system, const std::string& userDataDir);

// The browsers here that run in a sandbox from which no host can be reached.
std::vector<std::string> confinedBrowsers();

}  // namespace unbait
