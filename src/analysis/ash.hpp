#pragma once

#include <memory>
#include <vector>

#include "analysis/classifier.hpp"
#include "pattern/paths.hpp"

namespace life {

/// Some cells of a pattern, and what they would do alone. No behaviour means "not periodic".
struct Group {
  Cells cells;
  Cell corner;
  std::shared_ptr<const Behaviour> behaviour;
  bool is_tried = true;  ///< false while `find_groups` has yet to look for its behaviour
};

/// A group that is not periodic stands still.
[[nodiscard]] Path path_of(const Group& group);

/// How hard to look before calling some cells not periodic.
struct Effort {
  std::int64_t longest_period;
  std::int64_t widest_gap;  ///< that an object such as a gun may have between its parts
};

/// What to do about clusters that are not periodic alone.
enum class Restless {
  keep,  ///< Those that stay so are groups with no behaviour.
  few,   ///< Give up if there are many, which is quick, and right for a reaction in progress.
  any,   ///< Take them a few at a time, and give up on the first that stays so.
};

/// Separates cells into groups, joining those that need each other or that come close enough to
/// touch. Where it gives up, it returns nothing.
[[nodiscard]] std::vector<Group> find_groups(const Cells& cells, Classifier& classifier,
                                             Effort effort, Restless restless);

/// Two kinds of group: each ship that has left, and all the rest as one, however far its parts
/// reach. Nothing, unless that one is periodic.
[[nodiscard]] std::vector<Group> find_ships_and_rest(const Cells& cells, Classifier& classifier,
                                                     std::int64_t longest_period);

/// Whether periodic groups with different velocities can be shown never to meet.
[[nodiscard]] bool never_meet(const std::vector<Group>& groups);

}  // namespace life
