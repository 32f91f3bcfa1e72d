#include "formats/macrocell_states.hpp"

#include <tsl/robin_map.h>

#include "base/mix.hpp"

namespace life {

void StateNodes::add(unsigned level, const Quadtree::Quadrants& children) {
  Node node;
  if (level > Quadtree::kLeafLevel) {
    node.square = builder_.join(level, {nodes_[children[0]].square, nodes_[children[1]].square,
                                        nodes_[children[2]].square, nodes_[children[3]].square});
  } else {
    StateSquare states{};
    const std::size_t half = std::size_t{1} << (level - 1);
    for (std::size_t y = 0; y < 2 * half; ++y) {
      for (std::size_t x = 0; x < 2 * half; ++x) {
        const std::uint32_t child = children[y / half * 2 + x / half];
        states[8 * y + x] = level == 1 ? static_cast<std::uint8_t>(child)
                                       : nodes_[child].states[y % half * 4 + x % half];
        if (x < 4 && y < 4) node.states[4 * y + x] = states[8 * y + x];
      }
    }
    node.square = builder_.leaf(states);  // a small one may be the root
  }
  nodes_.push_back(node);
}

void StateNodes::add_leaf(std::uint64_t bits) {
  StateSquare states{};
  for (std::size_t i = 0; i < states.size(); ++i) states[i] = bits >> i & 1U;
  nodes_.push_back({builder_.leaf(states)});
}

Pattern StateNodes::take(unsigned level, const Point& corner) {
  return builder_.take(nodes_.back().square, std::max(level, Quadtree::kLeafLevel), corner);
}

std::vector<std::array<std::uint32_t, 5>> list_state_nodes(const Pattern& pattern,
                                                           const Point& corner, unsigned level) {
  using Line = std::array<std::uint32_t, 5>;
  std::vector<Line> lines;
  tsl::robin_map<Line, std::uint32_t, WordsHasher> numbers;
  const auto join = [&](unsigned own, const Quadtree::Quadrants& parts) -> std::uint32_t {
    if (parts == Quadtree::Quadrants{}) return 0;
    const auto [found, is_new] =
        numbers.try_emplace({own, parts[0], parts[1], parts[2], parts[3]}, lines.size() + 1);
    if (is_new) lines.push_back(found->first);
    return found->second;
  };
  const auto part = [&](const auto& self, const StateSquare& states, std::size_t first,
                        unsigned own) -> std::uint32_t {
    if (own == 0) return states[first];
    Quadtree::Quadrants parts{};
    for (std::size_t i = 0; i < 4; ++i)
      parts[i] = self(self, states, first + ((i / 2 * 8 + i % 2) << (own - 1)), own - 1);
    return join(own, parts);
  };
  make_state_tree(
      pattern, corner, level,
      {[&](const StateSquare& states) { return part(part, states, 0, Quadtree::kLeafLevel); },
       join});
  return lines;
}

}  // namespace life
