#pragma once

#include <variant>
#include <vector>

#include "pattern/quadtree.hpp"
#include "pattern/rows.hpp"

namespace life {

struct Pattern::Body {
  std::variant<BitRows, Quadtree> cells;
  std::optional<Box> bounds;
  // With a state above 1, these stand in place of `cells`.
  Pattern live = {};
  std::vector<Pattern> planes = {};

  [[nodiscard]] const BitRows* rows() const { return std::get_if<BitRows>(&cells); }
  [[nodiscard]] const Quadtree& tree() const { return std::get<Quadtree>(cells); }
};

/// The inside of a `Pattern`, for the few files that work on how it is held.
struct PatternParts {
  [[nodiscard]] static Pattern make(std::variant<BitRows, Quadtree> cells, Point origin = {});
  /// For a body that has cells.
  [[nodiscard]] static Pattern place(Pattern::Body body, Point origin = {}) {
    Pattern pattern;
    pattern.body_ = std::make_shared<Pattern::Body>(std::move(body));
    pattern.origin_ = std::move(origin);
    return pattern;
  }
  /// Null if it is empty.
  [[nodiscard]] static const auto& body(const Pattern& pattern) noexcept { return pattern.body_; }
  [[nodiscard]] static const Point& origin(const Pattern& pattern) noexcept {
    return pattern.origin_;
  }
  /// It sees all live cells alike, whatever their states.
  [[nodiscard]] static Placed<Quadtree> quadtree(const Pattern& pattern);
};

}  // namespace life
