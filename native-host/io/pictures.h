#pragma once

#include <string_view>

#include "video/picture.h"

namespace unbait {

// JPEG, PNG or WebP. Throws Error for anything else, and for a picture that is damaged or past the limit.
Picture decodePicture(std::string_view file);

}  // namespace unbait
