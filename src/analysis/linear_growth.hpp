#pragma once

#include "analysis/ash.hpp"

namespace life {

/// A pattern that has become some guns, puffers and rakes, and periodic groups that lie apart from
/// them. Positions count from the corner of its bounding box.
struct LinearGrowth {
  std::vector<AshObject>
      emitters;  ///< under Catagolue's `yl` codes, each with all that it has left
  std::vector<Group> others;
  Point origin;
  Integer generation;
};

/// None unless that is proved within `limit` generations. The start lies on the plane.
[[nodiscard]] std::optional<LinearGrowth> find_linear_growth(const Frame& start,
                                                             const Integer& limit,
                                                             Classifier& classifier,
                                                             const Resources& resources);

}  // namespace life
