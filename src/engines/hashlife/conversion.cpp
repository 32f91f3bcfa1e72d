#include "engines/hashlife/conversion.hpp"

#include <tsl/robin_map.h>

#include "base/mix.hpp"

namespace life {
namespace {

using Id = NodeStore::Id;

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
    if (!store.has_room({1, 1}) && !store.grow({1, 1})) store.refuse();
    return known[id] = store.intern(key);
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

Quadtree export_tree(const NodeStore& store, std::array<Id, 2> layers, unsigned level) {
  Exporter exporter{store, {}, {}};
  exporter.tree.set_root(exporter.convert(layers[0], layers[1], level), level);
  return std::move(exporter.tree);
}

}  // namespace life
