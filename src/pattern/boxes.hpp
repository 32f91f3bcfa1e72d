#pragma once

#include <optional>

#include "life/pattern.hpp"

namespace life {

/// The smallest box that holds both.
[[nodiscard]] Box enclose(const Box& a, const Box& b);
/// The cells that lie in both. None if there are none.
[[nodiscard]] std::optional<Box> intersect(const Box& a, const Box& b);
/// The first live cell in reading order. The pattern must not be empty.
[[nodiscard]] Point first_cell(const Pattern& pattern);

}  // namespace life
