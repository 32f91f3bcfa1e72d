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

/// The part of a square at (x, y). All three measures are in sixteenths of its side.
NodeStore::Id window(NodeStore& store, NodeStore::Id square, unsigned side, unsigned x,
                     unsigned y) {
  if (square == 0) return 0;
  if ((x | y) % side != 0) {
    const unsigned half = side / 2;
    return store.intern(NodeStore::Quadrants{
        window(store, square, half, x, y), window(store, square, half, x + half, y),
        window(store, square, half, x, y + half), window(store, square, half, x + half, y + half)});
  }
  for (unsigned half = 8; half >= side; half /= 2)
    square = store.children(square)[(y / half & 1U) * 2 + (x / half & 1U)];
  return square;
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

std::optional<std::size_t> free_axis(NodeStore::Layers& square, unsigned level, Courses& courses) {
  // From here up, a whole step moves ships by a whole number of leaves.
  constexpr unsigned kLowestGlide = Leaf::kLevel + 4;
  if (level < kLowestGlide || level > Courses::kHighestLevel) return std::nullopt;
  const Course& backward = courses.of(square[1], level);
  const Course& forward = backward.headings == 0 ? backward : courses.of(square[0], level);
  for (std::size_t axis = 0; axis < kAxes; ++axis) {
    if (square[1] == 0 && (forward.headings >> (axis + kAxes) & 1U) != 0) {
      square = {0, square[0]};
      return axis;
    }
    if ((forward.headings >> axis & backward.headings >> (axis + kAxes) & 1U) != 0 &&
        forward.passes(backward, axis))
      return axis;
  }
  return std::nullopt;
}

NodeStore::Layers glide(NodeStore::Layers square, std::size_t axis, NodeStore& store) {
  // In sixteenths of the side, the middle half starts at 4 and a step is half a heading.
  const auto moved = [&](NodeStore::Id layer, Cell heading) {
    return window(store, layer, 8, static_cast<unsigned>(4 - heading.x / 2),
                  static_cast<unsigned>(4 - heading.y / 2));
  };
  return {moved(square[0], kHeadings[axis]), moved(square[1], kHeadings[axis + kAxes])};
}

}  // namespace life
