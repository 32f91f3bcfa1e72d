#include "pattern/paths.hpp"

#include <algorithm>
#include <limits>

namespace life {

Path Path::of(Extent reach, Cell displacement, std::int64_t period) noexcept {
  // The box moves evenly, so by the end of a period it is a whole displacement ahead of `reach`.
  (displacement.x > 0 ? reach.left : reach.right) -= displacement.x;
  (displacement.y > 0 ? reach.top : reach.bottom) -= displacement.y;
  return {reach, displacement, period};
}

bool paths_cross(const Path& a, const Path& b) noexcept {
  double from = 0;
  double until = std::numeric_limits<double>::infinity();
  // Time counts in units of both periods multiplied, so that the closing speed is a whole number.
  const auto narrow = [&](std::int64_t speed, std::int64_t low, std::int64_t high) {
    if (speed == 0) {
      if (low > 0 || high < 0) until = -1;
      return;
    }
    const auto [enter, leave] =
        std::minmax({static_cast<double>(low) / static_cast<double>(speed),
                     static_cast<double>(high) / static_cast<double>(speed)});
    from = std::max(from, enter);
    until = std::min(until, leave);
  };
  narrow(a.displacement.x * b.period - b.displacement.x * a.period,
         b.box.left - a.box.right - kTouching, b.box.right - a.box.left + kTouching);
  narrow(a.displacement.y * b.period - b.displacement.y * a.period,
         b.box.top - a.box.bottom - kTouching, b.box.bottom - a.box.top + kTouching);
  return from <= until * (1 + 1e-9);  // rounding must only ever make them meet
}

}  // namespace life
