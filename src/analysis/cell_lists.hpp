#pragma once

#include <span>
#include <vector>

#include "life/pattern.hpp"
#include "pattern/bit_rows.hpp"

// Small objects are handled as plain lists of cells, in reading order.
namespace life {

using Cells = std::vector<Cell>;

[[nodiscard]] inline bool reads_before(const Cell& a, const Cell& b) noexcept {
  return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// The pattern must lie within `kMaxCoordinate` of `origin`, which the cells count from.
[[nodiscard]] Cells list_cells(const Pattern& pattern, const Point& origin = {});
/// `cells` must not be empty.
[[nodiscard]] Extent extent_of(std::span<const Cell> cells) noexcept;
/// Parts the cells wherever there is a gap of more than `reach` in x or in y.
[[nodiscard]] std::vector<Cells> clusters_of(const Cells& cells, std::int64_t reach);

}  // namespace life
