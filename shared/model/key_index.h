#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/hash.h"

namespace unbait {

// Finds a hash's position in a list of keys. Each bucket is searched whole, without a branch, because whether a
// word pair is known is a coin toss that the processor cannot predict. Holds no view of the keys.
class KeyIndex {
 public:
  explicit KeyIndex(std::span<const Hash> keys);

  // The key's position, or size() when it is absent.
  [[nodiscard]] std::uint32_t find(Hash key) const {
    const Bucket* bucket = &buckets_[home(key)];
    std::uint32_t found = bucket->search(key);
    while (bucket->positions[kSlots - 1] != 0 && found == 0) found = (++bucket)->search(key);
    return size_ - found;
  }
  [[nodiscard]] std::uint32_t size() const { return size_; }

 private:
  static constexpr int kSlots = 4;

  // Positions count back from size(), so that zero stands for an empty slot and for an absent key alike.
  struct alignas(32) Bucket {
    std::array<Hash, kSlots> keys{};
    std::array<std::uint32_t, kSlots> positions{};

    [[nodiscard]] std::uint32_t search(Hash key) const {
      std::uint32_t found = 0;
      for (int slot = 0; slot < kSlots; ++slot) found |= positions[slot] & -std::uint32_t{keys[slot] == key};
      return found;
    }
  };

  [[nodiscard]] std::size_t home(Hash key) const { return (std::uint64_t{key * 0x9E3779B1U} * homes_) >> 32; }

  std::uint32_t size_;
  std::uint32_t homes_;
  std::vector<Bucket> buckets_;
};

}  // namespace unbait
