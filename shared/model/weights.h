#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace unbait {

template <typename T>
struct Matrix {
  std::span<const T> values;
  std::size_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] std::span<const T> row(std::size_t index) const { return values.subspan(index * columns, columns); }
};

// Named tensors in one file; docs/architecture.md has the format. Every size is checked before it is used, and a
// fault throws Error. The views handed out live as long as this object.
class Weights {
 public:
  static constexpr std::uint32_t kVersion = 1;
  static constexpr std::size_t kAny = SIZE_MAX;

  explicit Weights(std::vector<char> bytes);
  Weights(const Weights&) = delete;
  Weights& operator=(const Weights&) = delete;

  // T is float, std::int8_t, std::uint32_t or char.
  template <typename T>
  [[nodiscard]] Matrix<T> matrix(std::string_view name, std::size_t rows = kAny, std::size_t columns = kAny) const;

  template <typename T>
  [[nodiscard]] std::span<const T> vector(std::string_view name, std::size_t size = kAny) const {
    return matrix<T>(name, size, 1).values;
  }
  [[nodiscard]] float scalar(std::string_view name) const { return vector<float>(name, 1)[0]; }
  [[nodiscard]] std::string_view text(std::string_view name) const;
  [[nodiscard]] std::vector<std::string_view> lines(std::string_view name) const;

 private:
  struct Tensor {
    std::uint32_t type;
    std::uint32_t rows;
    std::uint32_t columns;
    std::uint32_t offset;
  };

  std::vector<char> bytes_;
  std::map<std::string, Tensor, std::less<>> tensors_;
};

// Hands out weights by name ("headlines"), so that a shell reads only the files that a job needs.
using WeightsSource = std::function<const Weights&(const std::string& name)>;

}  // namespace unbait
