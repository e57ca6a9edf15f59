#pragma once

#include <string>

namespace unbait {

struct BlockOptions {
  std::string path;
  std::string history;
  std::string method = "default";
};

int runBlock(const BlockOptions& options);

}  // namespace unbait
