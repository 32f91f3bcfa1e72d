#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/geometry.hpp"

namespace life {

struct PlotPoint {
  double generation;
  double population;
};

/// An SVG line chart of population against generation. `points` must not be empty.
[[nodiscard]] std::string plot_population(std::string_view title,
                                          const std::vector<PlotPoint>& points,
                                          const std::optional<Integer>& lifespan);

}  // namespace life
