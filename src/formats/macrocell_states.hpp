#pragma once

#include <vector>

#include "io/text_out.hpp"
#include "pattern/state_trees.hpp"

// Macrocell files of many states have no leaves: a node of level 1 gives the states of four cells.
namespace life {

/// The nodes of such a file, which are numbered from 1 in the order in which they are added.
class StateNodes {
 public:
  /// The children are states at level 1, and otherwise the numbers of nodes one level down.
  void add(unsigned level, const Quadtree::Quadrants& children);
  /// A leaf of the two-state kind.
  void add_leaf(std::uint64_t bits);
  /// The last node, which is of this level.
  [[nodiscard]] Pattern take(unsigned level, const Point& corner);

 private:
  struct Node {
    StateTreeBuilder::Square square{};
    std::array<std::uint8_t, 16> states{};  // below level 3, in rows of four
  };

  StateTreeBuilder builder_;
  std::vector<Node> nodes_{1};
};

/// The lines of the square of `level` at `corner`.
[[nodiscard]] std::vector<std::array<std::uint32_t, 5>> list_state_nodes(const Pattern& pattern,
                                                                         const Point& corner,
                                                                         unsigned level);

}  // namespace life
