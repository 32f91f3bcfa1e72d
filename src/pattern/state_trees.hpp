#pragma once

#include <array>
#include <functional>

#include "pattern/quadtree.hpp"
#include "pattern/states.hpp"

// Between a pattern's planes, which are quadtrees of bits, and any one quadtree of states, such as
// a macrocell file or HashLife has. Neither way flattens anything.
namespace life {

/// The states of an 8x8 square, in reading order.
using StateSquare = std::array<std::uint8_t, 64>;

/// Makes each distinct square that is not empty once, children first and from the NW. Both
/// functions return the maker's own number for it, in which 0 must mean an empty square.
struct StateTreeMaker {
  std::function<std::uint32_t(const StateSquare&)> leaf;
  std::function<std::uint32_t(unsigned level, const Quadtree::Quadrants&)> join;
};

/// Makes the square of `level` at `corner`, and returns the number of its root.
std::uint32_t make_state_tree(const Pattern& pattern, const Point& corner, unsigned level,
                              const StateTreeMaker& maker);

class StateTreeBuilder {
 public:
  /// Its number in each plane, and last in their union. All zeros is the empty square.
  using Square = std::array<Quadtree::Id, kMostPlanes + 1>;

  Square leaf(const StateSquare& states);
  Square join(unsigned level, const std::array<Square, 4>& children);
  [[nodiscard]] Pattern take(const Square& root, unsigned level, const Point& corner);

 private:
  std::array<Quadtree, kMostPlanes + 1> trees_;
};

}  // namespace life
