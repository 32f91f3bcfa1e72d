#pragma once

#include <memory>
#include <vector>

#include "analysis/classifier.hpp"

namespace life {

/// Some cells of a pattern, and what they would do alone. No behaviour means "not periodic".
struct Group {
  Cells cells;
  Cell corner;
  std::shared_ptr<const Behaviour> behaviour;
};

/// A box that holds the group at every generation t, when moved by t times its velocity.
[[nodiscard]] Extent comoving_box(const Group& group);

/// How hard to look before calling some cells not periodic.
struct Effort {
  std::int64_t longest_period;
  std::int64_t widest_gap;  ///< that an object such as a gun may have between its parts
};

/// Parts cells into groups, joining those that need each other or that come close enough to touch.
/// With `all_or_none` it gives up, and returns nothing, at the first group that is not periodic.
[[nodiscard]] std::vector<Group> find_groups(const Cells& cells, Classifier& classifier,
                                             Effort effort, bool all_or_none,
                                             const Resources& resources);

/// Whether periodic groups with different velocities can be shown never to meet.
[[nodiscard]] bool never_meet(const std::vector<Group>& groups);

}  // namespace life
