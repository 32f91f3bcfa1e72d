#pragma once

#include "analysis/phases.hpp"

namespace life {

/// Separates a periodic pattern into as many objects as can each run alone just as they run
/// together. Two blocks side by side come apart; the halves of a beacon and the quarters of a
/// pulsar do not.
void separate(const Phases& whole, const Rule& rule, std::span<const Symmetry> symmetries,
              const std::function<void(const Phases& object)>& visit);

}  // namespace life
