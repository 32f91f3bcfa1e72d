#pragma once

#include "pattern/bit_rows.hpp"
#include "pattern/quadtree.hpp"

// Conversions between the two shapes of a pattern.
namespace life {

/// `corner` becomes the tree's origin. It must be a multiple of 8, above and left of every cell.
[[nodiscard]] Quadtree to_quadtree(const BitRows& rows, Cell corner);
/// An upper bound on the bytes that `to_rows` would return, found without expanding anything.
[[nodiscard]] double flattened_bytes(const Quadtree& tree);
/// For a tree whose cells all lie within `kMaxCoordinate` of its origin.
[[nodiscard]] BitRows to_rows(const Quadtree& tree);

}  // namespace life
