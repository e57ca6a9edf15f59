#pragma once

#include <string>

namespace unbait {

struct PopularityOptions {
  std::string path;
  std::string method = "default";
  std::string embeddings;
};

int runPopularity(const PopularityOptions& options);

}  // namespace unbait
