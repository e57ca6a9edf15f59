#include "text/parser.h"

#include <algorithm>

#include "model/error.h"

namespace unbait {

ParseState::ParseState(std::span<const std::string_view> words, std::span<const std::string_view> tags)
    : nodes_(words.size() + 1) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    nodes_[index].word = hashText(words[index]);
    nodes_[index].tag = hashText(tags[index]);
  }
  nodes_.back().word = nodes_.back().tag = hashText("<root>");
}

const ParseState::Node& ParseState::node(int index) const {
  static constexpr Node kNone;
  return index >= 0 && index <= size() ? nodes_[index] : kNone;
}

bool ParseState::allows(std::string_view move) const {
  if (move.starts_with('>')) return stack_.size() > 1;
  // Only the last word standing may hang from the root.
  if (move.starts_with('<')) return next_ == size() ? stack_.size() == 1 : !stack_.empty();
  return next_ < size();
}

void ParseState::apply(std::string_view move) {
  if (!allows(move)) throw Error(ErrorCode::kBadInput, "the move " + std::string(move) + " is not possible here");
  const bool leftward = move.starts_with('<');
  if (!leftward && !move.starts_with('>')) {
    stack_.push_back(next_++);
    return;
  }
  const int child = stack_.back();
  stack_.pop_back();
  const int head = leftward ? next_ : stack_.back();
  nodes_[child].dependency = {.head = head, .relation = move.substr(1)};
  auto& children = leftward ? nodes_[head].left : nodes_[head].right;
  children = {child, children[0]};
}

ParseState::Features ParseState::features() const {
  const Node& top = node(stacked(0));
  const Node& below = node(stacked(1));
  const Node& next = node(next_);
  const auto relation = [this](int child) { return hashText(node(child).dependency.relation); };
  const auto gap = [](int from, int to) { return static_cast<Hash>(from < 0 ? 0 : std::min(to - from, 8)); };

  Features features = {top.word,
                       top.tag,
                       below.word,
                       below.tag,
                       node(stacked(2)).word,
                       node(stacked(2)).tag,
                       node(stacked(3)).tag,
                       next.word,
                       next.tag,
                       node(next_ + 1).word,
                       node(next_ + 1).tag,
                       node(next_ + 2).word,
                       node(next_ + 2).tag,
                       node(next_ + 3).tag,
                       node(next_ + 4).tag,
                       node(top.left[0]).word,
                       node(top.left[0]).tag,
                       relation(top.left[0]),
                       relation(top.left[1]),
                       node(top.right[0]).tag,
                       relation(top.right[0]),
                       relation(top.right[1]),
                       node(next.left[0]).word,
                       node(next.left[0]).tag,
                       relation(next.left[0]),
                       relation(next.left[1]),
                       node(below.left[0]).word,
                       relation(below.left[0]),
                       relation(below.left[1]),
                       node(below.right[0]).tag,
                       relation(below.right[0]),
                       gap(stacked(0), next_),
                       gap(stacked(1), stacked(0)),
                       combine(top.tag, next.tag),
                       combine(below.tag, top.tag),
                       combine(below.tag, top.tag, next.tag),
                       combine(top.tag, next.tag, node(next_ + 1).tag),
                       combine(next.tag, node(next_ + 1).tag, node(next_ + 2).tag)};
  for (Hash slot = 0; slot < features.size(); ++slot) features[slot] = combine(features[slot], slot);
  return features;
}

std::vector<Dependency> ParseState::dependencies() const {
  std::vector<Dependency> result(size());
  std::ranges::transform(std::span(nodes_).first(result.size()), result.begin(), &Node::dependency);
  return result;
}

Parser::Parser(const Weights& weights) : network_(weights, "parser"), moves_(weights.lines("parser.names")) {
  if (moves_.empty() || moves_.size() > kClasses) throw Error(ErrorCode::kBadWeights, "weights file has no moves");
}

std::vector<Dependency> Parser::parse(std::span<const std::string_view> words,
                                      std::span<const std::string_view> tags) const {
  ParseState state(words, tags);
  while (!state.done()) {
    const auto logits = network_.logits(state.features());
    std::size_t best = 0;
    for (std::size_t move = 1; move < moves_.size(); ++move) {
      if (state.allows(moves_[move]) && (!state.allows(moves_[best]) || logits[move] > logits[best])) best = move;
    }
    state.apply(moves_[best]);
  }
  return state.dependencies();
}

}  // namespace unbait
