#pragma once

#include <functional>

#include "life/pattern.hpp"

namespace life {

/// Adds up the live cells in each square of a grid: `add` gets a square's place in reading order,
/// and some of its cells. The squares are 2^level cells wide, and the first is at `corner`. A
/// quadtree is counted by its nodes, never cell by cell.
void count_in_squares(const Pattern& pattern, const Point& corner, unsigned level,
                      std::size_t columns, std::size_t rows,
                      const std::function<void(std::size_t square, double cells)>& add);

}  // namespace life
