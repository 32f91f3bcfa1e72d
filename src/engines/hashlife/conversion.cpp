#include "engines/hashlife/conversion.hpp"

#include <tsl/robin_map.h>

#include "base/mix.hpp"
#include "base/stop.hpp"
#include "engines/hashlife/courses.hpp"
#include "kernels/tree_kernel.hpp"
#include "pattern/state_trees.hpp"

namespace life {
namespace {

using Id = NodeStore::Id;

template <class Key>
Id intern_or_refuse(NodeStore& store, const Key& key) {
  stop_point(4);
  if (!store.has_room({1, 1}) && !store.grow({1, 1})) store.refuse();
  return store.intern(key);
}

/// Where cell `i` of one of its 4x4 quarters lies in an 8x8 square.
std::size_t place_in_square(std::size_t quadrant, std::size_t i) {
  return (quadrant / 2 * 4 + i / 4) * 8 + quadrant % 2 * 4 + i % 4;
}

std::uint64_t quarter_of(const Leaf& leaf, std::size_t quadrant) {
  std::uint64_t bits = 0;
  for (std::size_t row = 0; row < 8; ++row) {
    const std::size_t y = quadrant / 2 * 8 + row;
    bits |= (std::uint64_t{leaf.rows[y % 4][y / 4]} >> (quadrant % 2 * 8) & 0xFFU) << (8 * row);
  }
  return bits;
}

/// Makes each distinct pair of squares once: with `lowest` at `lowest_level`, and above that with
/// `builder.join`.
template <class Builder, class Lowest>
auto export_squares(const NodeStore& store, std::array<Id, 2> layers, unsigned root_level,
                    Builder& builder, unsigned lowest_level, Lowest lowest) {
  using Square = decltype(lowest(0, 0));
  tsl::robin_map<std::uint64_t, Square, WordHasher> known;  // few squares are in the present
  const auto convert = [&](const auto& self, Id first, Id second, unsigned level) -> Square {
    const std::uint64_t pair = std::uint64_t{first} << 32U | second;
    if (pair == 0) return {};
    if (const auto found = known.find(pair); found != known.end()) return found->second;
    if (level == lowest_level) return known[pair] = lowest(first, second);
    std::array<Square, 4> parts{};
    for (std::size_t i = 0; i < 4; ++i)
      parts[i] = self(self, store.children(first)[i], store.children(second)[i], level - 1);
    return known[pair] = builder.join(level, parts);
  };
  return convert(convert, layers[0], layers[1], root_level);
}

}  // namespace

Id import_tree(const Quadtree& tree, NodeStore& store) {
  std::vector<Id> known(tree.size());
  const auto convert = [&](const auto& self, Quadtree::Id id) -> Id {
    if (id == 0 || known[id] != 0) return known[id];
    Quadtree::Quadrants parts = tree.children(id);
    if (tree.level_of(id) > Leaf::kLevel) {
      for (Id& part : parts) part = self(self, part);
      return known[id] = intern_or_refuse(store, parts);
    }
    LeafRows rows{};
    for (std::size_t i = 0; i < 32; ++i)
      rows[i / 16 * 8 + i % 8] |=
          static_cast<std::uint32_t>(tree.bits(parts[i / 8]) >> (i % 8 * 8) & 0xFFU) << (i & 8U);
    return known[id] = intern_or_refuse(store, leaf_of(rows));
  };
  return convert(convert, tree.root());
}

Id import_states(const Pattern& pattern, const Point& corner, unsigned level, NodeStore& store) {
  const auto leaf = [&](const StateSquare& states) {
    NodeStore::Quadrants leaves{};
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
      LeafBytes bytes{};
      for (std::size_t i = 0; i < 16; ++i) bytes[i] = states[place_in_square(quadrant, i)];
      leaves[quadrant] = intern_or_refuse(store, std::bit_cast<Leaf>(bytes));
    }
    return intern_or_refuse(store, leaves);
  };
  const auto join = [&](unsigned /*level*/, const NodeStore::Quadrants& parts) {
    return intern_or_refuse(store, parts);
  };
  return make_state_tree(pattern, corner, level, {leaf, join});
}

Pattern export_states(const NodeStore& store, Id root, unsigned level, const Point& corner) {
  StateTreeBuilder builder;
  const auto leaf = [&](Id square, Id /*second*/) {
    StateSquare states{};
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
      const auto bytes = std::bit_cast<LeafBytes>(store.leaf(store.children(square)[quadrant]));
      for (std::size_t i = 0; i < 16; ++i) states[place_in_square(quadrant, i)] = bytes[i];
    }
    return builder.leaf(states);
  };
  const auto top = export_squares(store, {root, 0}, level, builder, Quadtree::kLeafLevel, leaf);
  return builder.take(top, level, corner);
}

Quadtree export_tree(const NodeStore& store, std::array<Id, 2> layers, unsigned level) {
  Quadtree tree;
  const auto four_leaves = [&](Id first, Id second) {
    const Leaf leaf = store.leaf(first) | store.leaf(second);
    Quadtree::Quadrants parts{};
    for (std::size_t i = 0; i < 4; ++i) parts[i] = tree.leaf(quarter_of(leaf, i));
    return tree.join(Leaf::kLevel, parts);
  };
  tree.set_root(export_squares(store, layers, level, tree, Leaf::kLevel, four_leaves), level);
  return tree;
}

}  // namespace life
