#include "model/key_index.h"

#include <algorithm>

#include "model/error.h"

namespace unbait {

KeyIndex::KeyIndex(std::span<const Hash> keys)
    : size_(static_cast<std::uint32_t>(keys.size())), homes_((size_ * 2 / 3) + 1), buckets_(homes_ + 1) {
  for (std::uint32_t position = 0; position < size_; ++position) {
    const Hash key = keys[position];
    if (find(key) != size_) throw Error(ErrorCode::kBadWeights, "weights file repeats a key");
    std::size_t index = home(key);
    while (buckets_[index].positions[kSlots - 1] != 0) ++index;
    // The last bucket stays empty, which ends every search.
    if (index + 1 == buckets_.size()) buckets_.emplace_back();
    Bucket& bucket = buckets_[index];
    const auto slot = std::ranges::find(bucket.positions, 0U) - bucket.positions.begin();
    bucket.keys[slot] = key;
    bucket.positions[slot] = size_ - position;
  }
}

}  // namespace unbait
