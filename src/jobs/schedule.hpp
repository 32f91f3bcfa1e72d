#pragma once

#include <optional>

#include "life/geometry.hpp"

namespace life {

/// Which generations of a run are printed.
struct Schedule {
  Integer first;
  Integer last;
  std::optional<Integer> every;  ///< without it, only the last

  /// The first printed generation that is not before `generation`.
  [[nodiscard]] Integer stop_from(const Integer& generation) const {
    if (!every) return last;
    const Integer stop = first + (generation - first + *every - 1) / *every * *every;
    return stop < last ? stop : last;
  }
};

}  // namespace life
