#pragma once

#include <cmath>
#include <numeric>
#include <vector>

namespace unbait {

// The factor of a small symmetric, positive-definite matrix, kept as a packed lower triangle.
class Cholesky {
 public:
  // `element(row, column)` is asked for column <= row only.
  template <typename Element>
  Cholesky(std::size_t size, Element element) : size_(size), lower_(size * (size + 1) / 2) {
    for (std::size_t row = 0; row < size; ++row) {
      double* values = &lower_[start(row)];
      for (std::size_t column = 0; column <= row; ++column) {
        const double* other = &lower_[start(column)];
        const double rest = element(row, column) - std::transform_reduce(values, values + column, other, 0.0);
        values[column] = column == row ? std::sqrt(rest) : rest / other[column];
      }
    }
  }

  [[nodiscard]] std::vector<double> solve(std::vector<double> values) const {
    for (std::size_t row = 0; row < size_; ++row) {
      const double* factors = &lower_[start(row)];
      values[row] = (values[row] - std::transform_reduce(factors, factors + row, values.begin(), 0.0)) / factors[row];
    }
    for (std::size_t row = size_; row-- > 0;) {
      const double* factors = &lower_[start(row)];
      values[row] /= factors[row];
      for (std::size_t column = 0; column < row; ++column) values[column] -= factors[column] * values[row];
    }
    return values;
  }

  [[nodiscard]] double logDeterminant() const {
    double sum = 0;
    for (std::size_t row = 0; row < size_; ++row) sum += 2 * std::log(lower_[start(row) + row]);
    return sum;
  }

 private:
  static std::size_t start(std::size_t row) { return row * (row + 1) / 2; }

  std::size_t size_;
  std::vector<double> lower_;
};

}  // namespace unbait
