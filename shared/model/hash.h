#pragma once

#include <cstdint>
#include <string_view>

namespace unbait {

// Weights files are keyed by these hashes: changing one means training everything again.
using Hash = std::uint32_t;

inline constexpr Hash kEmptyHash = 2166136261U;

// FNV-1a.
constexpr Hash hashByte(Hash hash, char byte) { return (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U; }

constexpr Hash hashText(std::string_view text) {
  Hash hash = kEmptyHash;
  for (const char byte : text) hash = hashByte(hash, byte);
  return hash;
}

// Depends on the order of its parts.
template <typename... Rest>
constexpr Hash combine(Hash first, Hash second, Rest... rest) {
  const Hash mixed = ((first ^ (first >> 15)) * 0x9E3779B1U) + (second * 0x85EBCA6BU) + 1;
  if constexpr (sizeof...(rest) == 0) {
    return mixed;
  } else {
    return combine(mixed, rest...);
  }
}

}  // namespace unbait
