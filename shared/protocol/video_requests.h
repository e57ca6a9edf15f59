#pragma once

#include <map>
#include <string>

#include "youtube/collector.h"

namespace unbait {

// The engine's requests for gathering evidence; docs/architecture.md describes them.
class Collections {
 public:
  // Starts on a video, or goes on with an answer.
  Json collect(const Json& request);

 private:
  std::map<std::string, Collector> underWay_;
};

Json spendBudget(const Json& request);

// Throws Error for a size that is empty or past the limit.
Json checkPicture(const Json& request);

}  // namespace unbait
