#pragma once

#include <optional>
#include <string>

namespace life {

/// Where in a sweep a start lies. Each part is empty unless it is swept.
struct SweepPoint {
  std::string rule = {};
  std::optional<double> density = {};

  friend bool operator==(const SweepPoint&, const SweepPoint&) = default;
};

}  // namespace life
