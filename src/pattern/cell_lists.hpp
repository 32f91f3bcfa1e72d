#pragma once

#include <span>
#include <vector>

#include "life/pattern.hpp"
#include "life/rule.hpp"
#include "pattern/bit_rows.hpp"

// Small objects are handled as plain lists of cells, in reading order.
namespace life {

using Cells = std::vector<Cell>;

[[nodiscard]] inline bool reads_before(const Cell& a, const Cell& b) noexcept {
  return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// Cells and their states, which are left out if all are 1.
struct Shape {
  Cells cells;
  std::vector<std::uint8_t> states = {};

  /// These cells of a pattern.
  [[nodiscard]] static Shape of(Cells cells, const Pattern& pattern);
  [[nodiscard]] Pattern pattern() const;
  [[nodiscard]] unsigned state(std::size_t index) const {
    return states.empty() ? 1 : states[index];
  }
  friend bool operator==(const Shape&, const Shape&) = default;
};

/// The pattern must lie within `kMaxCoordinate` of `origin`, which the cells count from.
[[nodiscard]] Cells list_cells(const Pattern& pattern, const Point& origin = {});
/// `kNoExtent` if there are none.
[[nodiscard]] Extent extent_of(std::span<const Cell> cells) noexcept;
/// Whether one is the other, moved.
[[nodiscard]] bool is_same_shape(const Cells& a, const Cells& b) noexcept;

/// The side of the largest box that `step_small` takes.
inline constexpr std::int64_t kLargestSmallSide = 60;
/// One generation on the plane. An engine takes longer than this just to set up.
[[nodiscard]] Cells step_small(const Cells& cells, const Extent& extent, const Rule::Table& table);

/// Separates the cells wherever there is a gap of more than `reach` in x or in y.
[[nodiscard]] std::vector<Cells> clusters_of(const Cells& cells, std::int64_t reach);

}  // namespace life
