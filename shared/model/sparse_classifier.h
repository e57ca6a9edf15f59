#pragma once

#include <array>
#include <span>
#include <string>

#include "model/feature_table.h"
#include "model/kernels.h"

namespace unbait {

// A network with one hidden layer over a few dozen hashed features.
template <std::size_t Hidden, std::size_t Classes>
class SparseClassifier {
 public:
  SparseClassifier(const Weights& weights, const std::string& name)
      : table_(weights, name), output_(weights, name + ".output") {}

  [[nodiscard]] std::array<float, Classes> logits(std::span<const Hash> features) const {
    std::array<std::int16_t, Hidden> hidden{};
    for (const Hash feature : features) addTo(hidden, table_[feature]);
    return output_(rectified(hidden));
  }

 private:
  FeatureTable<Hidden> table_;
  DenseLayer<Hidden, Classes> output_;
};

}  // namespace unbait
