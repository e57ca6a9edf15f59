#pragma once

#include "video/packaging.h"

namespace unbait {

// Why a headline or a video is called clickbait.
struct Grounds {
  bool title;
  bool viewers;
  bool tipped;  // The title is borderline, and the other cues are like those of clickbait.

  [[nodiscard]] bool mayHide() const { return title || viewers; }
  [[nodiscard]] bool any() const { return mayHide() || tipped; }
};

// `packaging` gives a PackagingJudge, and is called only if there are other cues.
template <typename Packaging>
Grounds groundsOf(std::optional<float> title, float threshold, bool convicted, const OtherCues& cues,
                  Packaging packaging) {
  const bool byTitle = title >= threshold;
  return {.title = byTitle,
          .viewers = convicted,
          .tipped = !byTitle && cues.any() && packaging().isBait(title, cues, threshold)};
}

}  // namespace unbait
