#pragma once

#include "engines/hashlife/node_store.hpp"
#include "pattern/quadtree.hpp"

namespace life {

/// Gathers keys to look up together. Half of them may be empty, in no order that a branch could
/// predict, so each is written down and only the others are counted.
class NodeList {
 public:
  using Id = NodeStore::Id;
  using Lookup = NodeStore::Nodes::Lookup;

  /// `room` must hold all the keys that are added between two calls of `intern`.
  explicit NodeList(Lookup* room, TableUser user = {}) : user_(user), first_(room), end_(room) {}

  /// `id` gets the node's number from `intern`, or 0 if it is not wanted.
  void add(const NodeStore::Quadrants& key, Id& id, bool is_wanted) noexcept {
    end_->key = key;
    end_->id = &id;
    id = 0;
    end_ += is_wanted ? 1 : 0;
  }
  void add(const NodeStore::Quadrants& key, Id& id) noexcept {
    add(key, id, (key[0] | key[1] | key[2] | key[3]) != 0);
  }
  /// Adds what it takes to name the nine overlapping squares of half the side, in reading order.
  void add_ninths(const NodeStore::Node* nodes, Id square, Id* nine) noexcept {
    const NodeStore::Quadrants corners = nodes[square].key;
    const auto grid = grandchildren(corners, [&](Id child) { return nodes[child].key; });
    nine[0] = corners[0];
    add(block_at(grid, 0, 1), nine[1]);
    nine[2] = corners[1];
    add(block_at(grid, 1, 0), nine[3]);
    add(block_at(grid, 1, 1), nine[4]);
    add(block_at(grid, 1, 2), nine[5]);
    nine[6] = corners[2];
    add(block_at(grid, 2, 1), nine[7]);
    nine[8] = corners[3];
  }
  /// Names the four two-by-two blocks of each three-by-three grid.
  void intern_quarters(std::span<const Id> grids, std::span<Id> quarters,
                       NodeStore& store) noexcept {
    Id* four = quarters.data();
    for (const Id* nine = grids.data(); nine != grids.data() + grids.size(); nine += 9, four += 4) {
      add({nine[0], nine[1], nine[3], nine[4]}, four[0]);
      add({nine[1], nine[2], nine[4], nine[5]}, four[1]);
      add({nine[3], nine[4], nine[6], nine[7]}, four[2]);
      add({nine[4], nine[5], nine[7], nine[8]}, four[3]);
    }
    intern(store);
  }

  void intern(NodeStore& store) noexcept {
    store.nodes().intern_all({first_, end_}, user_);
    end_ = first_;
  }

 private:
  TableUser user_;
  Lookup* first_;
  Lookup* end_;
};

}  // namespace life
