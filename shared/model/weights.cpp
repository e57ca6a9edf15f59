#include "model/weights.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <type_traits>

#include "model/error.h"

namespace unbait {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kMagic = "UNBW";
constexpr std::size_t kHeaderSize = 12;
constexpr std::size_t kNameSize = 48;
constexpr std::size_t kEntrySize = 64;
constexpr std::array<std::uint64_t, 4> kTypeSizes = {4, 1, 4, 1};

template <typename T>
constexpr std::uint32_t typeCode() {
  if (std::is_same_v<T, float>) return 0;
  if (std::is_same_v<T, std::int8_t>) return 1;
  return std::is_same_v<T, std::uint32_t> ? 2 : 3;
}

[[noreturn]] void refuse(const std::string& cause) { throw Error(ErrorCode::kBadWeights, "weights file " + cause); }

template <typename T>
T readAt(const std::vector<char>& bytes, std::size_t offset) {
  T value;
  std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

}  // namespace

Weights::Weights(std::vector<char> bytes) : bytes_(std::move(bytes)) {
  if (bytes_.size() < kHeaderSize || std::string_view(bytes_.data(), kMagic.size()) != kMagic) {
    refuse("is not in Unbait's format");
  }
  const auto version = readAt<std::uint32_t>(bytes_, 4);
  if (version != kVersion) {
    refuse("has format " + std::to_string(version) + "; this build reads format " + std::to_string(kVersion));
  }
  const auto count = readAt<std::uint32_t>(bytes_, 8);
  if (count > (bytes_.size() - kHeaderSize) / kEntrySize) refuse("is cut short");

  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t entry = kHeaderSize + (index * kEntrySize);
    const std::string_view padded(bytes_.data() + entry, kNameSize);
    const auto tensor = readAt<Tensor>(bytes_, entry + kNameSize);
    if (tensor.type >= kTypeSizes.size() || tensor.offset % 4 != 0) refuse("has a damaged index");
    const std::uint64_t elements = std::uint64_t{tensor.rows} * tensor.columns;
    if (tensor.offset > bytes_.size() || elements > (bytes_.size() - tensor.offset) / kTypeSizes[tensor.type]) {
      refuse("is cut short");
    }
    tensors_.emplace(padded.substr(0, padded.find('\0')), tensor);
  }
}

template <typename T>
Matrix<T> Weights::matrix(std::string_view name, std::size_t rows, std::size_t columns) const {
  const auto found = tensors_.find(name);
  if (found == tensors_.end()) refuse("lacks " + std::string(name));
  const Tensor& tensor = found->second;
  if (tensor.type != typeCode<T>() || tensor.columns == 0 || (rows != kAny && tensor.rows != rows) ||
      (columns != kAny && tensor.columns != columns)) {
    refuse("has the wrong shape for " + std::string(name));
  }
  const std::span values(reinterpret_cast<const T*>(bytes_.data() + tensor.offset),
                         std::size_t{tensor.rows} * tensor.columns);
  if constexpr (std::is_same_v<T, float>) {
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
      refuse("has a value that is not a number in " + std::string(name));
    }
  }
  return {.values = values, .rows = tensor.rows, .columns = tensor.columns};
}

template Matrix<float> Weights::matrix(std::string_view, std::size_t, std::size_t) const;
template Matrix<std::int8_t> Weights::matrix(std::string_view, std::size_t, std::size_t) const;
template Matrix<std::uint32_t> Weights::matrix(std::string_view, std::size_t, std::size_t) const;
template Matrix<char> Weights::matrix(std::string_view, std::size_t, std::size_t) const;

std::string_view Weights::text(std::string_view name) const {
  const auto characters = vector<char>(name);
  return {characters.data(), characters.size()};
}

std::vector<std::string_view> Weights::lines(std::string_view name) const {
  std::vector<std::string_view> result;
  for (std::string_view rest = text(name); !rest.empty();) {
    result.push_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(rest.size(), result.back().size() + 1));
  }
  return result;
}

}  // namespace unbait
