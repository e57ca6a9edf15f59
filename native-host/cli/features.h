#pragma once

#include <string>
#include <vector>

namespace unbait {

std::vector<std::string> featureSets();

// Prints what the core computes for each line, so that training never computes it again.
int runFeatures(const std::string& set, const std::string& path);

}  // namespace unbait
