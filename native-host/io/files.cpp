#include "io/files.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "model/error.h"

namespace unbait {

std::string readFile(const std::filesystem::path& path, std::size_t limitMegabytes) {
  std::ifstream file(path, std::ios::binary);
  std::string content;
  // In blocks, since a pipe does not know its size.
  std::array<char, 65536> block;
  while (file.read(block.data(), block.size()).gcount() > 0) {
    content.append(block.data(), file.gcount());
    if (content.size() > limitMegabytes << 20) {
      throw Error(ErrorCode::kTooLarge,
                  path.string() + " is over the limit of " + std::to_string(limitMegabytes) + " MB");
    }
  }
  if (!file.eof()) {
    throw Error(ErrorCode::kBadInput, "cannot read " + path.string() + ": " + std::generic_category().message(errno));
  }
  return content;
}

void writeFile(const std::filesystem::path& path, std::string_view content) {
  if (!(std::ofstream(path, std::ios::binary) << content << std::flush)) {
    throw Error(ErrorCode::kBadInput, "cannot write " + path.string() + ": " + std::generic_category().message(errno));
  }
}

void requireText(std::string_view start, const std::string& name) {
  if (start.substr(0, 16).find('\0') != std::string_view::npos) {
    throw Error(ErrorCode::kBadInput, name + " is UTF-16, compressed or not text; save it as UTF-8 text");
  }
}

}  // namespace unbait
