#pragma once

#include <memory>
#include <string>

#include "io/records.h"

namespace unbait {

struct HeadlinesOptions {
  std::string path;
  std::string column;
  std::string method = "default";
  std::string format;  // Empty for the default, which depends on where the output goes.
  std::string history;
  std::string kind = "headline";
  std::string sensitivity = "normal";
  bool fast = false;
  bool verbatim = false;
};

int runHeadlines(const HeadlinesOptions& options);

// A headline a line.
std::unique_ptr<RecordSource> headlineSource(const std::string& path);

}  // namespace unbait
