#pragma once

#include "engines/hashlife/node_store.hpp"
#include "life/pattern.hpp"
#include "pattern/quadtree.hpp"

// Between the engine-neutral quadtree, with its 8x8 leaves, and HashLife's store.
namespace life {

/// The tree must be of at least the store's leaf level. Throws a limit error if it does not fit.
[[nodiscard]] NodeStore::Id import_tree(const Quadtree& tree, NodeStore& store);
/// The cells of both layers together.
[[nodiscard]] Quadtree export_tree(const NodeStore& store, NodeStore::Layers layers,
                                   unsigned level);

// The same for the leaves of a rule with many states. The square at `corner` must hold every cell.
[[nodiscard]] NodeStore::Id import_states(const Pattern& pattern, const Point& corner,
                                          unsigned level, NodeStore& store);
[[nodiscard]] Pattern export_states(const NodeStore& store, NodeStore::Id root, unsigned level,
                                    const Point& corner);

}  // namespace life
