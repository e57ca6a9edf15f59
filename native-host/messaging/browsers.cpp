#include "messaging/browsers.h"

#include <array>
#include <cstdlib>

#include "model/error.h"

namespace unbait {
namespace {

namespace fs = std::filesystem;

struct Places {
  const char* name;
  const char* onLinux;    // Under ~/.config.
  const char* onMacos;    // Under ~/Library/Application Support.
  const char* onWindows;  // Under %LOCALAPPDATA%.
  const char* registry;   // Under HKCU\Software.
};
constexpr std::array<Places, 5> kChromiums = {{
    {"Chrome", "google-chrome", "Google/Chrome", "Google/Chrome", "Google\\Chrome"},
    {"Chromium", "chromium", "Chromium", "Chromium", "Chromium"},
    {"Edge", "microsoft-edge", "Microsoft Edge", "Microsoft/Edge", "Microsoft\\Edge"},
    {"Brave", "BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser",
     "Google\\Chrome"},
    {"Vivaldi", "vivaldi", "Vivaldi", "Vivaldi", "Google\\Chrome"},
}};

fs::path folderIn(const char* variable, const fs::path& otherwise = {}) {
  const char* value = std::getenv(variable);
  if (value != nullptr && *value != '\0') return value;
  if (otherwise.empty()) throw Error(ErrorCode::kBadInput, std::string(variable) + " is not set");
  return otherwise;
}

}  // namespace

std::vector<Browser> knownBrowsers(const std::string& system, const std::string& userDataDir) {
  const std::string file = std::string(kHostName) + ".json";
  const auto chromium = [&](const std::string& name, const fs::path& home) {
    return Browser{.name = name, .home = home, .manifest = home / "NativeMessagingHosts" / file};
  };
  if (!userDataDir.empty()) return {chromium(userDataDir, userDataDir)};

  std::vector<Browser> browsers;
  if (system == "windows") {
    const fs::path local = folderIn("LOCALAPPDATA");
    const auto key = [](const std::string& maker) {
      return "HKEY_CURRENT_USER\\Software\\" + maker + "\\NativeMessagingHosts\\" + std::string(kHostName);
    };
    for (const Places& places : kChromiums)
      browsers.push_back({places.name, local / places.onWindows, local / "Unbait" / file, key(places.registry)});
    browsers.push_back({"Firefox", local / "Mozilla", local / "Unbait" / "firefox" / file, key("Mozilla"), true});
  } else if (system == "macos") {
    const fs::path support = folderIn("HOME") / "Library" / "Application Support";
    for (const Places& places : kChromiums) browsers.push_back(chromium(places.name, support / places.onMacos));
    // Some versions of Brave read Chrome's folder instead.
    browsers.push_back({"Brave", browsers[3].home, browsers[0].manifest});
    browsers.push_back({"Firefox", support / "Firefox", support / "Mozilla" / "NativeMessagingHosts" / file, "", true});
  } else {
    const fs::path home = folderIn("HOME");
    const fs::path config = folderIn("XDG_CONFIG_HOME", home / ".config");
    for (const Places& places : kChromiums) browsers.push_back(chromium(places.name, config / places.onLinux));
    browsers.push_back({"Firefox", exists(config / "mozilla") ? config / "mozilla" : home / ".mozilla",
                        home / ".mozilla" / "native-messaging-hosts" / file, "", true});
  }
  return browsers;
}

std::vector<std::string> confinedBrowsers() {
  std::vector<std::string> found;
  for (const char* folder :
       {"snap/chromium", "snap/firefox", "snap/brave", ".var/app/org.chromium.Chromium", ".var/app/com.google.Chrome",
        ".var/app/com.brave.Browser", ".var/app/org.mozilla.firefox"}) {
    if (exists(folderIn("HOME", "/") / folder)) found.emplace_back(folder);
  }
  return found;
}

}  // namespace unbait
