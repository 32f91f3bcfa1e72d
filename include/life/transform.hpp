#pragma once

#include <optional>
#include <vector>

#include "life/pattern.hpp"

namespace life {

/// Turns are clockwise. `flip_x` mirrors left and right.
enum class Turn { rotate_90, rotate_180, rotate_270, flip_x, flip_y };

/// The top-left corner of `box` stays where it is. A compressed pattern stays compressed.
[[nodiscard]] Pattern turned(const Pattern& pattern, Turn turn, const Box& box);
/// Within its own bounding box.
[[nodiscard]] Pattern turned(const Pattern& pattern, Turn turn);

/// Changes to an input before it is placed on a board, in this order.
struct Edits {
  std::optional<Box> crop;
  std::vector<Turn> turns;

  [[nodiscard]] bool empty() const noexcept { return !crop && turns.empty(); }
};

}  // namespace life
