#pragma once

// The inputs of BaitRadar, which judges a video from whichever of six cues it has.

#include <array>
#include <optional>
#include <vector>

#include "video/picture.h"
#include "video/video.h"

namespace unbait {

inline constexpr std::array kBaitRadarCues = {"title", "tags", "comments", "transcript", "statistics", "thumbnail"};

// One or zero for whether each cue is present, then each cue: four lists of hashed words, the logs of the statistics
// with -1 for the unknown, and a small picture. An absent cue is all zeros.
std::vector<float> baitRadarRow(const Video& video, const std::optional<Picture>& thumbnail);

// What the default verdict asks of it: not the tags, which do not help, nor the thumbnail, which has a better model.
// Without a title it is asked nothing, since each other cue alone knows only one kind of video.
std::vector<float> helpfulBaitRadarRow(const Video& video);

// The share of the title's content words that the transcript never takes up. Nothing without both.
std::optional<float> unkeptPromise(const Video& video);

}  // namespace unbait
