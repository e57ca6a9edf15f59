#pragma once

#include <array>
#include <span>
#include <vector>

#include "video/video.h"

namespace unbait {

// Stands for the video itself, which every thread answers.
inline constexpr int kSource = -1;

// For each comment, the one that it answers. A reply that opens with "@name" or "+name" answers that person's latest
// comment in the thread. There are no cycles, and an orphan answers the video.
std::vector<int> commentGraph(std::span<const Comment> comments);

inline constexpr std::size_t kWalks = 100;
inline constexpr std::size_t kWalkLength = 5;
using Walk = std::array<int, kWalkLength>;  // Padded with kSource.

// Each starts at a random comment and follows the replies upward. The seed is fixed.
std::vector<Walk> randomWalks(std::span<const int> graph);

}  // namespace unbait
