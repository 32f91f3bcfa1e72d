#pragma once

#include <cstdint>

#include "life/integer.hpp"

namespace life {

/// A position. x runs right and y runs down.
struct Point {
  Integer x;
  Integer y;

  friend bool operator==(const Point&, const Point&) = default;
  friend Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
};

/// A rectangle of cells whose top-left cell is (x, y).
struct Box {
  Integer x;
  Integer y;
  Integer width;
  Integer height;

  [[nodiscard]] Point corner() const { return {x, y}; }
  friend bool operator==(const Box&, const Box&) = default;
};

/// A position that fits machine words, as every position on a finite board does.
struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A map of the grid onto itself that keeps (0, 0): a turn or a mirror, of squares or of hexagons.
struct Symmetry {
  int xx = 1;
  int xy = 0;
  int yx = 0;
  int yy = 1;

  [[nodiscard]] constexpr Cell operator()(Cell cell) const noexcept {
    return {xx * cell.x + xy * cell.y, yx * cell.x + yy * cell.y};
  }
  friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

/// The extent of a board or a drawing.
struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;

  friend bool operator==(const Size&, const Size&) = default;
};

}  // namespace life
