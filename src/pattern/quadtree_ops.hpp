#pragma once

#include "pattern/quadtree.hpp"

// Operations that make one quadtree from another. They take time in proportion to the nodes,
// never to the cells.
namespace life {

/// The square of `level` whose top-left cell is `corner`, which may lie anywhere.
[[nodiscard]] Quadtree window(const Quadtree& tree, const Point& corner, unsigned level);
/// The cells inside `box`, with the box's corner as the new origin.
[[nodiscard]] Quadtree crop(const Quadtree& tree, const Box& box);
/// For two trees of the same level.
[[nodiscard]] Quadtree combine(const Quadtree& a, const Quadtree& b, Combination keep);
/// The lowest level whose square holds a box of this size.
[[nodiscard]] unsigned level_for(const Box& box);

}  // namespace life
