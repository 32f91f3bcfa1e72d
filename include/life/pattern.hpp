#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "life/geometry.hpp"

namespace life {

/// A set of live cells, each with a state from 1 to 255. In a rule of two states, all have state 1.
///
/// Immutable, cheap to copy and to move about, and safe to share between threads. Only `cells()`
/// takes time in proportion to the population of a compressed pattern.
class Pattern {
 public:
  /// No live cells.
  Pattern();
  /// The given cells, in any order.
  explicit Pattern(std::vector<Cell> cells);

  [[nodiscard]] bool empty() const noexcept;
  [[nodiscard]] Integer population() const;
  /// The smallest box around the live cells. None when there are none.
  [[nodiscard]] std::optional<Box> bounds() const;
  /// The position-dependent hash that frames carry; see docs/formats.md.
  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] bool contains(const Point& point) const;
  /// The live cells, sorted by y and then x. Throws `Error` if they are too many to list.
  [[nodiscard]] std::vector<Point> cells() const;

  /// 0 for a dead cell.
  [[nodiscard]] unsigned state_at(const Point& point) const;
  /// 0 for an empty pattern.
  [[nodiscard]] unsigned highest_state() const;
  /// The same cells, all in state 1.
  [[nodiscard]] Pattern live_cells() const;
  /// The same cells, all in one state from 0 to 255.
  [[nodiscard]] Pattern in_state(unsigned state) const;
  /// The cells that have this state, which is not 0, as a pattern of state 1.
  [[nodiscard]] Pattern cells_with_state(unsigned state) const;

  [[nodiscard]] Pattern moved(const Point& offset) const;
  [[nodiscard]] Pattern cropped(const Box& box) const;

  /// With one cell made live or dead.
  [[nodiscard]] Pattern with_cell(const Point& point, bool live) const;
  /// The cells that are live here, but not in `other`.
  [[nodiscard]] Pattern without(const Pattern& other) const;
  /// The cells that are live in either. Where both are, `a` gives the state.
  friend Pattern operator|(const Pattern& a, const Pattern& b);
  /// The cells where the two differ, in state 1.
  friend Pattern operator^(const Pattern& a, const Pattern& b);
  friend bool operator==(const Pattern& a, const Pattern& b);

 private:
  friend struct PatternParts;
  struct Body;

  std::shared_ptr<const Body> body_;
  Point origin_;
};

}  // namespace life
