#include "engines/hashlife/streams.hpp"

#include <algorithm>

namespace life {
namespace {

/// The cells of `later` around which, for two cells each way, it is just `expected`.
LeafRows cells_that_match(const LeafRows& later, const LeafRows& expected) {
  LeafRows cells = later;
  for (std::size_t y = 0; y < cells.size(); ++y) {
    std::uint32_t wrong = later[y] ^ expected[y];
    wrong |= wrong << 1U | wrong >> 1U;
    wrong |= wrong << 1U | wrong >> 1U;
    for (std::size_t near = y < 2 ? 0 : y - 2; near < std::min(y + 3, cells.size()); ++near)
      cells[near] &= ~wrong;
  }
  return cells;
}

/// The square at `at` that is as large as one of these four, whose side is `side`.
NodeStore::Id window(const NodeStore::Quadrants& block, Cell at, std::int64_t side,
                     NodeStore& store, TableUser user) {
  if (at == Cell{} || (block[0] | block[1] | block[2] | block[3]) == 0) return block[0];
  const auto grid = grandchildren(block, [&](NodeStore::Id id) { return store.children(id); });
  const std::int64_t half = side / 2;
  NodeStore::Quadrants parts{};
  for (std::size_t i = 0; i < 4; ++i)
    parts[i] = window(block_at(grid, i / 2 + (at.y < half ? 0 : 1), i % 2 + (at.x < half ? 0 : 1)),
                      {at.x & (half - 1), at.y & (half - 1)}, half, store, user);
  return store.intern(parts, user);
}

}  // namespace

Leaf take_backward_ships(const LeafBlock& block, Leaf& middle) {
  const LeafRows later = rows_of(middle);
  LeafRows rest = later;
  LeafRows backward{};
  for (const Cell& heading : std::span(kHeadings).last(kAxes)) {
    const LeafRows ships = cells_that_match(later, shifted_middle(block, heading));
    for (std::size_t y = 0; y < ships.size(); ++y) {
      backward[y] |= ships[y];
      rest[y] &= ~ships[y];
    }
  }
  middle = leaf_of(rest);
  return leaf_of(backward);
}

std::optional<std::size_t> free_axis(NodeStore::Layers& square, unsigned level, Courses& courses,
                                     TableUser user) {
  // From here up, a whole step moves ships by a whole number of leaves.
  constexpr unsigned kLowestGlide = Leaf::kLevel + 4;
  if (level < kLowestGlide || level > Courses::kHighestLevel) return std::nullopt;
  const Course* const backward = courses.of(square[1], level, user);
  if (backward == nullptr || backward->headings == 0) return std::nullopt;
  const Course* const forward = courses.of(square[0], level, user);
  for (std::size_t axis = 0; axis < kAxes && forward != nullptr; ++axis) {
    if (square[1] == 0 && (forward->headings >> (axis + kAxes) & 1U) != 0) {
      square = {0, square[0]};
      return axis;
    }
    if ((forward->headings >> axis & backward->headings >> (axis + kAxes) & 1U) != 0 &&
        forward->passes(*backward, axis))
      return axis;
  }
  return std::nullopt;
}

NodeStore::Layers glide(NodeStore::Layers square, std::size_t axis, NodeStore& store,
                        TableUser user) {
  // In sixteenths of the side, the middle half starts at 4 and a step is half a heading.
  const auto moved = [&](NodeStore::Id layer, Cell heading) {
    return window(store.children(layer), {4 - heading.x / 2, 4 - heading.y / 2}, 8, store, user);
  };
  return {moved(square[0], kHeadings[axis]), moved(square[1], kHeadings[axis + kAxes])};
}

}  // namespace life
