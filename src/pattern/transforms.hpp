#pragma once

#include "life/pattern.hpp"

namespace life {

/// With x and y swapped. It takes time in proportion to the population.
[[nodiscard]] Pattern transposed(const Pattern& pattern);

}  // namespace life
