#include "engines/hashlife/conversion.hpp"

#include <unordered_map>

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
    if (tree.level_of(id) > NodeStore::kLeafLevel) {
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
    if (store.is_crowded() && !store.grow()) store.refuse();
    return known[id] = store.intern(key);
  }
};

struct Exporter {
  const NodeStore& store;
  Quadtree tree;
  std::unordered_map<Id, Quadtree::Id> known;  // few of the store's squares are in the present

  Quadtree::Id convert(Id id, unsigned level) {
    Quadtree::Id& result = known[id];
    if (id == 0 || result != 0) return result;
    Quadtree::Quadrants parts{};
    for (std::size_t i = 0; i < 4; ++i) {
      parts[i] = level > NodeStore::kLeafLevel ? convert(store.node(id).children[i], level - 1)
                                               : tree.leaf(quarter(store.leaf(id), i));
    }
    return result = tree.join(level, parts);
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

Quadtree export_tree(const NodeStore& store, Id root, unsigned level) {
  Exporter exporter{store, {}, {}};
  exporter.tree.set_root(exporter.convert(root, level), level);
  return std::move(exporter.tree);
}

}  // namespace life
