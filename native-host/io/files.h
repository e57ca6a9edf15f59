#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace unbait {

// Throws Error if the file cannot be read or is over `limitMegabytes`.
std::string readFile(const std::filesystem::path& path, std::size_t limitMegabytes);

// Throws Error if it cannot be written.
void writeFile(const std::filesystem::path& path, std::string_view content);

// Throws Error if a file's start shows that it is not UTF-8 text.
void requireText(std::string_view start, const std::string& name);

}  // namespace unbait
