#pragma once

#include <cstdint>

namespace unbait {

// SplitMix64. The standard library's distributions differ between platforms.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint32_t below(std::uint32_t bound) {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return static_cast<std::uint32_t>(((mixed >> 32) * bound) >> 32);
  }
  float unit() { return static_cast<float>(below(1U << 24)) / (1U << 24); }

 private:
  std::uint64_t state_;
};

}  // namespace unbait
