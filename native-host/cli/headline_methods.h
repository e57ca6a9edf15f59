#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "cli/headlines.h"
#include "headline/reasons.h"

namespace unbait {

struct HeadlineVerdict {
  std::optional<float> logit;  // Nothing for text that is not English.
  bool clickbait = false;
  std::vector<Reason> reasons;
};

// Thread-safe. Throws Error for a headline that it cannot use.
using HeadlineMethod = std::function<HeadlineVerdict(std::string_view headline)>;

HeadlineMethod makeHeadlineMethod(const HeadlinesOptions& options, bool withReasons);

}  // namespace unbait
