#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "model/key_index.h"
#include "model/weights.h"

namespace unbait {

// A row of int8 weights for each known feature, and a last row for all the others.
template <std::size_t Width>
class FeatureTable {
 public:
  using Row = std::span<const std::int8_t, Width>;

  FeatureTable(const Weights& weights, const std::string& name)
      : index_(weights.vector<Hash>(name + ".keys")),
        rows_(weights.matrix<std::int8_t>(name + ".rows", index_.size() + std::size_t{1}, Width).values.data()) {}

  [[nodiscard]] Row operator[](Hash feature) const { return row(index_.find(feature)); }
  [[nodiscard]] bool isFallback(Row found) const { return found.data() == row(index_.size()).data(); }

 private:
  [[nodiscard]] Row row(std::size_t position) const { return Row(rows_ + (position * Width), Width); }

  KeyIndex index_;
  const std::int8_t* rows_;
};

}  // namespace unbait
