#pragma once

#include "life/transform.hpp"

namespace life {

/// Under one of the square's eight symmetries, about the cell (0, 0).
[[nodiscard]] Pattern mapped(const Pattern& pattern, const Symmetry& map);
/// With x and y swapped.
[[nodiscard]] inline Pattern transposed(const Pattern& pattern) {
  return mapped(pattern, {0, 1, 1, 0});
}

}  // namespace life
