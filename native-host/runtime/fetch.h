#pragma once

#include <string>

#include "youtube/collector.h"

namespace unbait {

// Fetches a video's evidence without cookies: through the Data API if YOUTUBE_API_KEY is set, and from
// UNBAIT_YOUTUBE_BASE if that is. Throws Error if YouTube cannot be reached or gives no details.
Collector fetchVideo(const std::string& id);

// The picture's file. Throws Error if there is none.
std::string fetchThumbnail(const std::string& id);

}  // namespace unbait
