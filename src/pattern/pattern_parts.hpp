#pragma once

#include <cstdint>
#include <memory>

#include "life/pattern.hpp"
#include "pattern/bit_rows.hpp"
#include "pattern/quadtree.hpp"

namespace life {

/// A pattern's cells in one of its two shapes, and where that shape's (0, 0) lies.
template <class Shape>
struct Placed {
  std::shared_ptr<const Shape> cells;
  Point origin;
};

/// The inside of a `Pattern`, for engines and formats.
struct PatternParts {
  [[nodiscard]] static Pattern make(BitRows rows, Point origin = {});
  [[nodiscard]] static Pattern make(Quadtree tree, Point origin = {});

  [[nodiscard]] static bool is_quadtree(const Pattern& pattern) noexcept;
  /// About how many bytes `rows` would hold. Infinite if the pattern is too wide for rows.
  [[nodiscard]] static double row_bytes(const Pattern& pattern);
  /// Expands a quadtree, unless the result would be too wide or too large for the machine.
  [[nodiscard]] static Placed<BitRows> rows(const Pattern& pattern);
  /// As `rows`, but with `origin` as (0, 0). The cells must lie within `kMaxCoordinate` of it.
  [[nodiscard]] static std::shared_ptr<const BitRows> rows_from(const Pattern& pattern,
                                                                const Point& origin);
  [[nodiscard]] static Placed<Quadtree> quadtree(const Pattern& pattern);
};

/// The smallest box that holds both.
[[nodiscard]] Box enclose(const Box& a, const Box& b);
/// The cells that lie in both. None if there are none.
[[nodiscard]] std::optional<Box> intersect(const Box& a, const Box& b);
/// The first live cell in reading order. The pattern must not be empty.
[[nodiscard]] Point first_cell(const Pattern& pattern);

}  // namespace life
