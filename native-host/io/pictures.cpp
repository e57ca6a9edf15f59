#include "io/pictures.h"

#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <memory>

#include "model/error.h"

namespace unbait {
namespace {

using Bytes = std::span<const std::uint8_t>;

void require(bool decoded) {
  if (!decoded) throw Error(ErrorCode::kBadInput, "the picture is damaged, or not JPEG, PNG or WebP");
}

Picture blank(std::size_t width, std::size_t height) {
  const PictureSize size{width, height};
  return {size, std::vector<std::uint8_t>(size.bytes())};
}

Picture decodeJpeg(Bytes file) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  void* decoder = owner.get();
  tj3Set(decoder, TJPARAM_SCANLIMIT, 100);
  require(tj3DecompressHeader(decoder, file.data(), file.size()) == 0);
  Picture picture = blank(tj3Get(decoder, TJPARAM_JPEGWIDTH), tj3Get(decoder, TJPARAM_JPEGHEIGHT));
  require(tj3Decompress8(decoder, file.data(), file.size(), picture.rgba.data(), 0, TJPF_RGBA) == 0);
  return picture;
}

Picture decodePng(Bytes file) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
  require(png_image_begin_read_from_memory(&image, file.data(), file.size()) != 0);
  Picture picture = blank(image.width, image.height);
  image.format = PNG_FORMAT_RGBA;
  require(png_image_finish_read(&image, nullptr, picture.rgba.data(), 0, nullptr) != 0);
  return picture;
}

Picture decodeWebp(Bytes file) {
  int width = 0;
  int height = 0;
  require(WebPGetInfo(file.data(), file.size(), &width, &height) != 0);
  Picture picture = blank(width, height);
  require(WebPDecodeRGBAInto(file.data(), file.size(), picture.rgba.data(), picture.rgba.size(), 4 * width) != nullptr);
  return picture;
}

}  // namespace

Picture decodePicture(std::string_view file) {
  const Bytes bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
  if (file.starts_with("\x89PNG")) return decodePng(bytes);
  return file.starts_with("RIFF") ? decodeWebp(bytes) : decodeJpeg(bytes);
}

}  // namespace unbait
