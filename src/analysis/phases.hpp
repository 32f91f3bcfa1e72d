#pragma once

#include <optional>
#include <string>
#include <vector>

#include "life/simulation.hpp"
#include "pattern/cell_lists.hpp"

namespace life {

/// One whole period of a pattern on the plane.
struct Phases {
  std::vector<Cells> cells;
  Cell displacement;  ///< the phase after the last is the first, moved by this

  /// Whether a pattern with this many cells and phases is small enough to be held so.
  [[nodiscard]] static bool affordable(const Integer& population, const Integer& period);
  /// The cells count from the corner of `start`'s bounding box.
  [[nodiscard]] static Phases of(const Frame& start, std::size_t period, Cell displacement,
                                 const Resources& resources);

  /// None unless `start`, whose bounding box is at the origin, has a period of at most
  /// `longest_period`.
  [[nodiscard]] static std::optional<Phases> find(const Cells& start, const Rule& rule,
                                                  std::int64_t longest_period,
                                                  const Resources& resources);

  /// The canonical code, over all phases and the rule's symmetries. The period need not be the
  /// least.
  [[nodiscard]] std::string apgcode(std::span<const Symmetry> symmetries) const;
};

}  // namespace life
