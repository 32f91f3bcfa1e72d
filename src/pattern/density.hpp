#pragma once

#include <vector>

#include "life/pattern.hpp"

namespace life {

/// The live cells in each square of a grid, in reading order. The squares are 2^level cells wide,
/// and the first is at `corner`. A quadtree is counted by its nodes, never cell by cell.
[[nodiscard]] std::vector<double> count_in_squares(const Pattern& pattern, const Point& corner,
                                                   unsigned level, std::size_t columns,
                                                   std::size_t rows);

}  // namespace life
