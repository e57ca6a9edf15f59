#include "video/picture.h"

#include <algorithm>
#include <array>

#include "model/error.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxPixels = 16'000'000;

// The source pixels under one output pixel, along one axis, and the share that each has in it.
struct Cover {
  std::size_t first;
  std::vector<float> shares;
};

std::vector<Cover> covers(std::size_t whole, std::size_t kept, std::size_t wanted) {
  std::vector<Cover> result;
  const std::size_t margin = (whole - kept) / 2;
  // In units of a source pixel divided by `wanted`, so that all edges are whole.
  for (std::size_t start = 0; start < kept * wanted; start += kept) {
    Cover& cover = result.emplace_back(Cover{.first = margin + (start / wanted)});
    for (std::size_t edge = start / wanted * wanted; edge < start + kept; edge += wanted) {
      const std::size_t overlap = std::min(edge + wanted, start + kept) - std::max(edge, start);
      cover.shares.push_back(static_cast<float>(overlap) / static_cast<float>(kept));
    }
  }
  return result;
}

}  // namespace

std::size_t PictureSize::bytes() const {
  if (width == 0 || height == 0) throw Error(ErrorCode::kBadInput, "the picture is empty");
  if (width > kMaxPixels / height) throw Error(ErrorCode::kTooLarge, "the picture is over the limit of 16 megapixels");
  return 4 * width * height;
}

std::vector<float> cropAndScale(PictureSize size, std::span<const std::uint8_t> rgba, PictureSize wanted) {
  if (rgba.size() != size.bytes()) throw Error(ErrorCode::kBadInput, "the picture's size does not match its pixels");
  const auto columns = covers(size.width, std::min(size.width, ((size.height * 16) + 8) / 9), wanted.width);
  const auto rows = covers(size.height, std::min(size.height, ((size.width * 9) + 15) / 16), wanted.height);

  std::vector<float> scaled;
  scaled.reserve(3 * wanted.width * wanted.height);
  std::vector<float> line(4 * size.width);
  for (const Cover& row : rows) {
    std::ranges::fill(line, 0.0F);
    const std::uint8_t* source = &rgba[row.first * line.size()];
    for (const float share : row.shares) {
      for (float& value : line) value += share * static_cast<float>(*source++);
    }
    for (const Cover& column : columns) {
      std::array<float, 4> pixel{};
      const float* from = &line[4 * column.first];
      for (const float share : column.shares) {
        for (float& value : pixel) value += share * *from++;
      }
      scaled.insert(scaled.end(), pixel.begin(), pixel.begin() + 3);
    }
  }
  return scaled;
}

}  // namespace unbait
