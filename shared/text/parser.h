#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "model/sparse_classifier.h"

namespace unbait {

struct Dependency {
  int head = -1;  // The number of words stands for the root.
  std::string_view relation;
};

// A sentence part-way through arc-hybrid parsing, with the root after its last word.
class ParseState {
 public:
  using Features = std::array<Hash, 38>;

  ParseState(std::span<const std::string_view> words, std::span<const std::string_view> tags);

  // A move is "shift", or "<" or ">" and a relation: the top of the stack depends on the next word, or on the word
  // below it.
  [[nodiscard]] bool allows(std::string_view move) const;
  void apply(std::string_view move);

  [[nodiscard]] bool done() const { return stack_.empty() && next_ == size(); }
  [[nodiscard]] Features features() const;
  [[nodiscard]] std::vector<Dependency> dependencies() const;

 private:
  struct Node {
    Hash word = 0;
    Hash tag = 0;
    Dependency dependency;
    // The outermost child on each side, and the one before it.
    std::array<int, 2> left = {-1, -1};
    std::array<int, 2> right = {-1, -1};
  };

  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()) - 1; }
  [[nodiscard]] int stacked(std::size_t depth) const {
    return depth < stack_.size() ? stack_.rbegin()[static_cast<int>(depth)] : -1;
  }
  [[nodiscard]] const Node& node(int index) const;

  std::vector<Node> nodes_;
  std::vector<int> stack_;
  int next_ = 0;
};

// A greedy dependency parser with Universal Dependencies relations.
class Parser {
 public:
  explicit Parser(const Weights& weights);
  [[nodiscard]] std::vector<Dependency> parse(std::span<const std::string_view> words,
                                              std::span<const std::string_view> tags) const;

 private:
  static constexpr std::size_t kClasses = 80;

  SparseClassifier<96, kClasses> network_;
  std::vector<std::string_view> moves_;
};

}  // namespace unbait
