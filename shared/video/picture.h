#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace unbait {

inline constexpr std::size_t kMaxPictureMegabytes = 10;

struct PictureSize {
  std::size_t width;
  std::size_t height;

  // Four a pixel. Throws Error for an empty picture or one past the limit, so call it before decoding.
  [[nodiscard]] std::size_t bytes() const;
};

struct Picture {
  PictureSize size;
  std::vector<std::uint8_t> rgba;
};

// What the thumbnail model takes.
inline constexpr PictureSize kThumbnailInput{224, 128};

// The middle of the picture at 16:9, which leaves out the bars of YouTube's 4:3 files, averaged to `wanted`. Gives
// red, green and blue for each pixel, from 0 to 255.
std::vector<float> cropAndScale(PictureSize size, std::span<const std::uint8_t> rgba, PictureSize wanted);

}  // namespace unbait
