#include "engines/hashlife/conversion.hpp"

#include <tsl/robin_map.h>

#include "base/mix.hpp"
#include "base/stop.hpp"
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

struct StateExporter {
  const NodeStore& store;
  StateTreeBuilder builder;
  tsl::robin_map<Id, StateTreeBuilder::Square, WordHasher> known;

  StateTreeBuilder::Square convert(Id id, unsigned level) {
    if (id == 0) return {};
    if (const auto found = known.find(id); found != known.end()) return found->second;
    const NodeStore::Quadrants parts = store.children(id);
    if (level > Quadtree::kLeafLevel) {
      return known[id] =
                 builder.join(level, {convert(parts[0], level - 1), convert(parts[1], level - 1),
                                      convert(parts[2], level - 1), convert(parts[3], level - 1)});
    }
    StateSquare states{};
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
      const auto bytes = std::bit_cast<LeafBytes>(store.leaf(parts[quadrant]));
      for (std::size_t i = 0; i < 16; ++i) states[place_in_square(quadrant, i)] = bytes[i];
    }
    return known[id] = builder.leaf(states);
  }
};

struct Importer {
  const Quadtree& tree;
  NodeStore& store;
  std::vector<Id> known;

  Id import(Quadtree::Id id) {
    if (id == 0 || known[id] != 0) return known[id];
    const Quadtree::Quadrants parts = tree.children(id);
    if (tree.level_of(id) > Leaf::kLevel) {
      return keep(id, NodeStore::Quadrants{import(parts[0]), import(parts[1]), import(parts[2]),
                                           import(parts[3])});
    }
    Leaf leaf{};
    for (std::size_t y = 0; y < 16; ++y) {
      const auto row = [&](std::size_t side) {
        return tree.bits(parts[y / 8 * 2 + side]) >> (y % 8 * 8) & 0xFFU;
      };
      leaf.rows[y % 4][y / 4] = static_cast<std::uint16_t>(row(0) | row(1) << 8U);
    }
    return keep(id, leaf);
  }

  template <class Key>
  Id keep(Quadtree::Id id, const Key& key) {
    return known[id] = intern_or_refuse(store, key);
  }
};

struct Exporter {
  const NodeStore& store;
  Quadtree tree;
  // Few of the store's squares are in the present.
  tsl::robin_map<std::uint64_t, Quadtree::Id, WordHasher> known;

  Quadtree::Id convert(Id first, Id second, unsigned level) {
    const std::uint64_t pair = std::uint64_t{first} << 32U | second;
    if (pair == 0) return 0;
    if (const auto found = known.find(pair); found != known.end()) return found->second;
    Quadtree::Quadrants parts{};
    for (std::size_t i = 0; i < 4; ++i) {
      parts[i] = level == Leaf::kLevel
                     ? tree.leaf(quarter(store.leaf(first) | store.leaf(second), i))
                     : convert(store.children(first)[i], store.children(second)[i], level - 1);
    }
    return known[pair] = tree.join(level, parts);
  }

  static std::uint64_t quarter(const Leaf& leaf, std::size_t quadrant) {
    std::uint64_t bits = 0;
    for (std::size_t row = 0; row < 8; ++row) {
      const std::size_t y = quadrant / 2 * 8 + row;
      bits |= (std::uint64_t{leaf.rows[y % 4][y / 4]} >> (quadrant % 2 * 8) & 0xFFU) << (8 * row);
    }
    return bits;
  }
};

}  // namespace

Id import_tree(const Quadtree& tree, NodeStore& store) {
  return Importer{tree, store, std::vector<Id>(tree.size())}.import(tree.root());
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
  StateExporter exporter{store, {}, {}};
  return exporter.builder.take(exporter.convert(root, level), level, corner);
}

Quadtree export_tree(const NodeStore& store, std::array<Id, 2> layers, unsigned level) {
  Exporter exporter{store, {}, {}};
  exporter.tree.set_root(exporter.convert(layers[0], layers[1], level), level);
  return std::move(exporter.tree);
}

}  // namespace life
