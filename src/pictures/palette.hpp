#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "life/picture.hpp"
#include "rules/wide_rule.hpp"

namespace life {

/// The generations that a dead cell takes to fade.
inline constexpr std::size_t kTrailLength = 32;

/// The colours of one picture. Each is known by its index, and 255 is never one.
class Palette {
 public:
  using Index = std::uint8_t;
  static constexpr Index kDead = 0;
  static constexpr Index kGrid = 1;

  Palette(const Rule& rule, Theme theme, bool has_shades = false, bool has_trail = false);

  [[nodiscard]] std::span<const Colour> colours() const noexcept { return colours_; }
  [[nodiscard]] Index of_state(unsigned state) const { return states_.at(state); }
  /// From just over 0 to 1, in a palette that has shades.
  [[nodiscard]] static Index of_density(double share);
  /// For a cell that was last live from 1 to `kTrailLength` generations ago.
  [[nodiscard]] Index of_age(std::size_t age) const;

 private:
  Index find_or_add(Colour colour);

  std::vector<Colour> colours_;
  std::vector<Index> states_;
  std::vector<Index> fades_;
};

/// Such as `#11213e`.
[[nodiscard]] std::string css_colour(Colour colour);

}  // namespace life
