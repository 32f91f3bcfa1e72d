#pragma once

#include <optional>

#include "life/pattern.hpp"
#include "life/topology.hpp"

namespace life {

/// With its corner at (0, 0), as a board has.
[[nodiscard]] inline Box box_of(Size size) { return {0, 0, size.width, size.height}; }
/// For a box whose sides are at most `kMaxCoordinate`.
[[nodiscard]] inline Size size_of(const Box& box) {
  return {box.width.get_si(), box.height.get_si()};
}
[[nodiscard]] inline Box moved(const Box& box, const Point& offset) {
  return {box.x + offset.x, box.y + offset.y, box.width, box.height};
}
/// With `margin` more cells on every side.
[[nodiscard]] Box padded(const Box& box, const Integer& margin);
/// The smallest box that holds both.
[[nodiscard]] Box enclose(const std::optional<Box>& a, const Box& b);
/// The cells that lie in both. None if there are none.
[[nodiscard]] std::optional<Box> intersect(const Box& a, const Box& b);

/// The top-left of the pattern's bounds, or (0, 0) if it is empty.
[[nodiscard]] Point corner_of(const Pattern& pattern);
/// The first live cell in reading order. The pattern must not be empty.
[[nodiscard]] Point first_cell(const Pattern& pattern);

/// The board, which along an infinite side is as long as `bounds`.
[[nodiscard]] Box board_around(const Box& bounds, Size board);
[[nodiscard]] bool lies_on(const Box& bounds, Size board);
/// The fewest cells between a box on the board and any of its edges. A side of 0 has no edges.
[[nodiscard]] std::int64_t clearance(const Box& bounds, Size board);
/// Whether opposite edges join with no shift and no mirror, so that a moved copy of the cells
/// evolves just as they do.
[[nodiscard]] inline bool wraps_plainly(const Topology& topology) noexcept {
  return topology.kind() == Topology::Kind::wrap && !topology.is_twisted();
}

[[nodiscard]] inline bool is_plain_torus(const Topology& topology) noexcept {
  return topology.is_finite() && wraps_plainly(topology);
}

}  // namespace life
