#pragma once

#include <array>
#include "engines/hashlife/node_store.hpp"
#include "pattern/quadtree.hpp"

// Between the engine-neutral quadtree, with its 8x8 leaves, and HashLife's store.
namespace life {

/// The tree must be of at least the store's leaf level. Throws a limit error if it does not fit.
[[nodiscard]] NodeStore::Id import_tree(const Quadtree& tree, NodeStore& store);
/// The cells of both layers together.
[[nodiscard]] Quadtree export_tree(const NodeStore& store, std::array<NodeStore::Id, 2> layers,
                                   unsigned level);

}  // namespace life
