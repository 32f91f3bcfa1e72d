#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/geometry.hpp"

namespace life {

/// The shape of the board: its size, and what lies beyond each edge.
/// A finite side runs from 0. A side of 0 is infinite, which makes a strip or a tube.
class Topology {
 public:
  enum class Kind { infinite, bounded, wrap, klein_bottle, cross_surface, sphere };

  /// The infinite plane.
  Topology() = default;
  [[nodiscard]] static Topology wrap(Size size);
  [[nodiscard]] static Topology bounded(Size size);
  /// Reads Golly's rule suffix, without the colon: `T30,20`, `K30*,20`, `S10`. Throws `Error`.
  [[nodiscard]] static Topology parse(std::string_view suffix);

  [[nodiscard]] Kind kind() const noexcept { return kind_; }
  [[nodiscard]] Size size() const noexcept { return size_; }
  [[nodiscard]] bool is_finite() const noexcept { return size_.width > 0 && size_.height > 0; }
  /// Whether an edge is shifted, mirrored or turned where it joins another.
  [[nodiscard]] bool is_twisted() const noexcept;

  /// The same kind of board at another size. The infinite plane becomes a torus.
  [[nodiscard]] Topology resized(Size size) const;

  /// As frames state it: `wrap`, `bounded`, `infinite`, or else the suffix.
  [[nodiscard]] std::string name() const;
  /// Golly's spelling, without the colon. Empty for the infinite plane.
  [[nodiscard]] std::string suffix() const;

  /// The cell that a position on the board, or one step off it, stands for. None if it is dead.
  [[nodiscard]] std::optional<Cell> resolve(Cell position) const noexcept;

  friend bool operator==(const Topology&, const Topology&) = default;

 private:
  Topology(Kind kind, Size size, Cell shift = {}, bool mirrors_x = false);

  Kind kind_ = Kind::infinite;
  Size size_;
  Cell shift_;              // x applies across the top and bottom edges, y across the sides
  bool mirrors_x_ = false;  // a Klein bottle mirrors x across the top and bottom, or else y
};

}  // namespace life
