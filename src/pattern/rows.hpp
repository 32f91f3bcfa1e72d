#pragma once

#include <memory>

#include "life/pattern.hpp"
#include "pattern/bit_rows.hpp"

// Readers, writers and analyses hand cells over as rows, however a pattern holds them.
namespace life {

/// Cells in some shape, and where that shape's (0, 0) lies.
template <class Shape>
struct Placed {
  std::shared_ptr<const Shape> cells;
  Point origin;
};

[[nodiscard]] Pattern pattern_of(BitRows rows, Point origin = {});
/// Spells out a compressed pattern, unless the result would be too wide or too large for the
/// machine.
[[nodiscard]] Placed<BitRows> rows_of(const Pattern& pattern);
/// As `rows_of`, but with `origin` as (0, 0). The cells must lie within `kMaxCoordinate` of it.
[[nodiscard]] std::shared_ptr<const BitRows> rows_from(const Pattern& pattern, const Point& origin);

/// Whether its rows may be far larger than the pattern is now.
[[nodiscard]] bool is_compressed(const Pattern& pattern) noexcept;
/// About how many bytes its rows would take. Infinite if the pattern is too wide for rows.
[[nodiscard]] double row_bytes(const Pattern& pattern);

}  // namespace life
