#pragma once

// The 30 features of "Automatic Detection of Clickbait Headlines Using Semantic Analysis and Machine Learning
// Techniques", table 1.

#include <string_view>
#include <vector>

#include "text/tagger.h"

namespace unbait {

struct NamedFeature {
  std::string_view name;
  float value;
};

std::vector<NamedFeature> semanticFeatures(const Text& text, const Tagger& tagger);

}  // namespace unbait
