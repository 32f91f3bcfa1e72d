#pragma once

#include <variant>
#include <vector>

#include "pattern/quadtree.hpp"
#include "pattern/rows.hpp"

namespace life {

/// The inside of a `Pattern`, for the few files that work on its quadtree.
struct PatternParts {
  [[nodiscard]] static Pattern make(std::variant<BitRows, Quadtree> cells, Point origin = {});
  /// `live` must be the union of the planes. See states.hpp.
  [[nodiscard]] static Pattern make_layered(Pattern live, std::vector<Pattern> planes);
  [[nodiscard]] static bool is_layered(const Pattern& pattern) noexcept;
  [[nodiscard]] static std::vector<Pattern> planes(const Pattern& pattern);

  // These see all live cells alike, whatever their states.
  [[nodiscard]] static Placed<Quadtree> quadtree(const Pattern& pattern);
  [[nodiscard]] static bool holds_quadtree(const Pattern& pattern) noexcept;
  /// For a pattern that is not empty, and holds no quadtree.
  [[nodiscard]] static Placed<BitRows> held_rows(const Pattern& pattern);
};

}  // namespace life
