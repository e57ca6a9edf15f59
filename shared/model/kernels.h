#pragma once

// Loops of fixed width that compilers turn into SIMD on every target. None reorders a floating-point sum, so
// native and WASM builds agree.

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <string>

#include "model/weights.h"

namespace unbait {

inline float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

template <typename T, std::size_t Width, typename Row>
inline std::array<T, Width> widened(const Row& row) {
  std::array<T, Width> values;
  for (std::size_t lane = 0; lane < Width; ++lane) values[lane] = static_cast<T>(+row[lane]);
  return values;
}

template <typename Sum, std::size_t Width, typename Row>
inline void addTo(std::array<Sum, Width>& sum, const Row& row) {
  // Through a copy, since an int8 row might otherwise overlap the sum.
  const auto values = widened<Sum, Width>(row);
  for (std::size_t lane = 0; lane < Width; ++lane) sum[lane] = static_cast<Sum>(sum[lane] + values[lane]);
}

template <typename T, std::size_t Width>
inline std::array<T, Width> rectified(std::array<T, Width> values) {
  for (T& value : values) value = std::max(value, T{0});
  return values;
}

template <std::size_t Width>
inline float dot(const std::array<float, Width>& left, const std::array<float, Width>& right) {
  constexpr std::size_t kLanes = 8;
  static_assert(Width % kLanes == 0);
  std::array<float, kLanes> sums{};
  for (std::size_t start = 0; start < Width; start += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += left[start + lane] * right[start + lane];
  }
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

template <std::size_t Width>
inline std::array<float, Width> normalised(std::array<float, Width> values) {
  const float scale = 1 / std::max(std::sqrt(dot(values, values)), 1e-9F);
  for (float& value : values) value *= scale;
  return values;
}

template <std::size_t Width>
inline void softmax(std::array<float, Width>& values) {
  const float peak = std::ranges::max(values);
  for (float& value : values) value = std::exp(value - peak);
  const float total = std::accumulate(values.begin(), values.end(), 0.0F);
  for (float& value : values) value /= total;
}

template <std::size_t Inputs, std::size_t Outputs>
class DenseLayer {
 public:
  DenseLayer(const Weights& weights, const std::string& name)
      : weights_(weights.matrix<float>(name + ".weights", Inputs, Outputs).values.data()),
        bias_(weights.vector<float>(name + ".bias", Outputs).data()) {}

  template <typename T>
  [[nodiscard]] std::array<float, Outputs> operator()(const std::array<T, Inputs>& inputs) const {
    std::array<float, Outputs> outputs;
    std::copy_n(bias_, Outputs, outputs.begin());
    for (std::size_t input = 0; input < Inputs; ++input) {
      const auto value = static_cast<float>(inputs[input]);
      const float* row = weights_ + (input * Outputs);
      for (std::size_t output = 0; output < Outputs; ++output) outputs[output] += value * row[output];
    }
    return outputs;
  }

 private:
  const float* weights_;
  const float* bias_;
};

}  // namespace unbait
