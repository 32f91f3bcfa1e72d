#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "life/simulation.hpp"
#include "pattern/cell_lists.hpp"

// Cells that are periodic when they are alone on the plane.
namespace life {

struct Motion {
  std::int64_t period = 1;
  Cell displacement;
};

/// None unless the cells have a period of at most `longest_period`.
[[nodiscard]] std::optional<Motion> find_motion(const Shape& start, const Rule& rule,
                                                std::int64_t longest_period,
                                                const Resources& resources);

/// Visits the start, and each later generation of one period.
void for_each_phase(const Shape& start, const Rule& rule, std::int64_t period,
                    const Resources& resources, const std::function<void(const Shape&)>& visit);

/// One whole period.
struct Phases {
  std::vector<Shape> shapes;
  Cell displacement;  ///< the phase after the last is the first, moved by this

  [[nodiscard]] static Phases of(const Shape& start, const Rule& rule, Motion motion,
                                 const Resources& resources);

  /// The canonical code, over all phases and the rule's symmetries. The period need not be the
  /// least.
  [[nodiscard]] std::string apgcode(const Rule& rule, std::span<const Symmetry> symmetries) const;
};

}  // namespace life
