#pragma once

#include <string>

#include "messaging/browsers.h"

namespace unbait {

struct SetupOptions {
  std::string system = UNBAIT_SYSTEM;
  std::string userDataDir;
  std::string extensionId{kChromeId};
  std::string onlineVideo;  // For doctor: the video to fetch; empty to stay offline.
};

int runInstall(const SetupOptions& options);
int runUninstall(const SetupOptions& options);
int runDoctor(const SetupOptions& options);

}  // namespace unbait
