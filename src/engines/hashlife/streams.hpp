#pragma once

#include <optional>

#include "engines/hashlife/courses.hpp"

// What Goucher's StreamLife adds to HashLife, for streams of ships that pass each other.
//
// To HashLife, two opposed streams are new at every relative position. Here ships that head west
// or due north go into a second layer. Where both layers only travel, in lanes that cannot touch,
// each is simply moved. Everywhere else the recursion is HashLife's, on pairs of squares. How
// cells are shared between the layers changes only the speed.

namespace life {

/// The axis along which both layers only travel for a whole step, if there is one. It may put the
/// cells in the other layer.
[[nodiscard]] std::optional<std::size_t> free_axis(NodeStore::Layers& square, unsigned level,
                                                   Courses& courses, TableUser user);
/// The result of that step. It makes at most 42 nodes.
[[nodiscard]] NodeStore::Layers glide(NodeStore::Layers square, std::size_t axis, NodeStore& store,
                                      TableUser user);

/// Takes the ships of the second layer out of `middle`, which is the block's after a whole step.
[[nodiscard]] Leaf take_backward_ships(const LeafBlock& block, Leaf& middle);

}  // namespace life
