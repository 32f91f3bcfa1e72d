#pragma once

#include <string>
#include <vector>

#include "verify/budget.hpp"
#include "verify/comparison.hpp"

namespace life {

/// Replays the usual mistakes, and names those that give exactly the actual cells.
[[nodiscard]] std::vector<std::string> find_hints(const Comparison& comparison,
                                                  ExplanationBudget& budget);

}  // namespace life
