#pragma once

#include "verify/comparison.hpp"

namespace life {

/// Adds the difference's cause, and hints: the usual mistakes that give exactly the actual cells.
/// That is a courtesy, so whatever happens to it, the verdict stands. False if some of it would
/// take too much time or memory.
[[nodiscard]] bool explain(const Comparison& comparison, Difference& difference);

}  // namespace life
