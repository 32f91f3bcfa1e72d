#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "base/pages.hpp"
#include "kernels/kernels.hpp"

namespace life {

/// HashLife's squares, each stored once: 20-byte nodes and 16x16 leaves.
///
/// Nodes and leaves each fill an arena that grows as needed. Ids last as long as their squares do,
/// but references only until the next `grow` or `collect`. One index finds both. Its slots are
/// four bytes: an id, and in the bits that ids do not need yet, some of the entry's hash. So a
/// probe reads a node only when it is almost surely the one.
class NodeStore {
 public:
  /// 0 is the empty square of every level. Leaves have the top bit set.
  using Id = std::uint32_t;
  using Quadrants = std::array<Id, 4>;

  static constexpr unsigned kLeafLevel = 4;
  static constexpr Id kUnknown = ~Id{0};
  /// How many squares may be made between two calls of `is_crowded`.
  static constexpr std::int64_t kHeadroom = 64;

  struct Node {
    Quadrants children;
    Id result;  ///< the middle half, a quarter of the side in generations later
  };

  explicit NodeStore(std::uint64_t memory);

  [[nodiscard]] Node& node(Id id) const noexcept { return nodes_[id]; }
  [[nodiscard]] const Leaf& leaf(Id id) const noexcept { return leaves_[id & ~kLeafBit]; }

  [[nodiscard]] static std::uint32_t hash_of(const Quadrants& children) noexcept {
    const auto [upper, lower] = std::bit_cast<std::array<std::uint64_t, 2>>(children);
    return finish(fold(upper ^ kSalts[0], lower ^ kSalts[1]));
  }
  [[nodiscard]] static std::uint32_t hash_of(const Leaf& leaf) noexcept {
    const auto [a, b, c, d] = std::bit_cast<std::array<std::uint64_t, 4>>(leaf);
    return finish(fold(a ^ kSalts[0], b ^ kSalts[1]) ^ fold(c ^ kSalts[2], d ^ kSalts[3]));
  }
  // These start to fetch what `intern` will read: first the slot, and then the node that it names.
  void prefetch_slot(std::uint32_t hash) const noexcept { __builtin_prefetch(home_of(hash)); }
  void prefetch_node(std::uint32_t hash) const noexcept {
    // Without a branch: the empty node stands in for a slot that does not match.
    const Slot* const home = home_of(hash);
    const Slot tag = tag_of<Quadrants>(hash);
    Slot found = 0;
#pragma GCC unroll 3
    for (int probe = 2; probe >= 0; --probe)
      found = (home[probe] & ~id_mask_) == tag ? home[probe] : found;
    __builtin_prefetch(nodes_ + (found & id_mask_));
  }

  /// The id of a node's `Quadrants` or of a `Leaf`, which is stored if it is new.
  template <class Key>
  [[gnu::always_inline]] Id intern(const Key& key, std::uint32_t hash) noexcept {
    if (is_empty(key)) return 0;
    const Slot tag = tag_of<Key>(hash);
    Slot* slot = home_of(hash);
    for (; *slot != 0; slot = after(slot)) {
      const Id id = *slot & (id_mask_ | kLeafBit);
      if ((*slot & ~id_mask_) == tag && matches(id, key)) return id;
    }
    --room_;
    ++entries_;
    const Id id = add(key);
    *slot = tag | id;
    return id;
  }
  template <class Key>
  Id intern(const Key& key) noexcept {
    return intern(key, hash_of(key));
  }

  /// Where a result for a shorter step than `Node::result` is kept, until the next collection.
  /// It is a node that no square can be, so changing the step needs no sweep.
  Id& short_result(Id id, unsigned step) noexcept {
    return node(intern(Quadrants{id, step, kUnknown, kUnknown})).result;
  }

  void prefetch_short_result(Id id, unsigned step) const noexcept {
    prefetch_slot(hash_of(Quadrants{id, step, kUnknown, kUnknown}));
  }

  [[nodiscard]] bool is_crowded() const noexcept { return room_ < kHeadroom; }
  /// Grows if the budget allows. False if only a collection can make room.
  [[nodiscard]] bool grow();
  /// Frees all that `roots` do not reach. Throws a limit error if too little comes free.
  void collect(std::span<const Id> roots);

  [[noreturn]] void refuse() const;
  [[nodiscard]] std::uint64_t bytes() const noexcept { return arena_used() + index_.size(); }
  [[nodiscard]] std::uint64_t collections() const noexcept { return collections_; }

 private:
  using Slot = std::uint32_t;

  static constexpr Id kLeafBit = Id{1} << 31U;
  static constexpr std::array<std::uint64_t, 4> kSalts{0x9E3779B97F4A7C15U, 0xBF58476D1CE4E5B9U,
                                                       0x94D049BB133111EBU, 0xD6E8FEB86659FD93U};

  static std::uint64_t fold(std::uint64_t a, std::uint64_t b) noexcept {
    const auto product = static_cast<__uint128_t>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
  }
  static std::uint32_t finish(std::uint64_t hash) noexcept {
    return static_cast<std::uint32_t>(hash * kSalts[0] >> 32U);
  }
  static bool is_leaf(Id id) noexcept { return (id & kLeafBit) != 0; }
  template <class Key>
  static bool is_empty(const Key& key) noexcept {
    std::uint64_t any = 0;
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof key / 8>>(key))
      any |= word;
    return any == 0;
  }

  /// The high bits of a hash pick the slot, so the tag comes from the low ones.
  template <class Key>
  [[nodiscard]] Slot tag_of(std::uint32_t hash) const noexcept {
    return (hash * (id_mask_ + 1) & ~kLeafBit) | (std::is_same_v<Key, Leaf> ? kLeafBit : 0);
  }
  [[nodiscard]] Slot* home_of(std::uint32_t hash) const noexcept {
    return index_.as<Slot>() + (hash * slots_ >> 32U);
  }
  Slot* after(Slot* slot) const noexcept {
    return ++slot == index_.as<Slot>() + slots_ ? index_.as<Slot>() : slot;
  }
  [[nodiscard]] bool matches(Id id, const Quadrants& key) const noexcept {
    return std::memcmp(&node(id).children, &key, sizeof key) == 0;
  }
  [[nodiscard]] bool matches(Id id, const Leaf& key) const noexcept {
    return std::memcmp(&leaf(id), &key, sizeof key) == 0;
  }
  static Id take_id(std::vector<Id>& free, Id& count) noexcept {
    if (free.empty()) return count++;
    const Id id = free.back();
    free.pop_back();
    return id;
  }
  Id add(const Quadrants& children) noexcept {
    const Id id = take_id(free_nodes_, node_count_);
    nodes_[id] = {children, kUnknown};
    return id;
  }
  Id add(const Leaf& leaf) noexcept {
    const Id index = take_id(free_leaves_, leaf_count_);
    leaves_[index] = leaf;
    return index | kLeafBit;
  }

  /// A number of its own for each square, for the collector's marks.
  [[nodiscard]] std::size_t ordinal(Id id) const noexcept {
    return is_leaf(id) ? std::size_t{node_count_} + (id & ~kLeafBit) : id;
  }
  [[nodiscard]] std::size_t arena_used() const noexcept {
    return node_count_ * sizeof(Node) + leaf_count_ * sizeof(Leaf);
  }

  [[nodiscard]] std::int64_t index_room() const noexcept;
  [[nodiscard]] std::int64_t node_room() const noexcept;
  [[nodiscard]] std::int64_t leaf_room() const noexcept;
  void grow_arena(Pages& arena);
  [[nodiscard]] bool may_take(std::uint64_t more) const noexcept;
  void build_index(std::uint64_t slots);
  std::size_t mark(std::span<const Id> roots, bool keep_results, std::vector<bool>& live) const;
  void sweep(const std::vector<bool>& live);

  std::uint64_t memory_;
  Pages node_arena_;
  Pages leaf_arena_;
  Node* nodes_ = nullptr;
  Leaf* leaves_ = nullptr;
  Id node_count_ = 1;
  Id leaf_count_ = 1;
  std::vector<Id> free_nodes_;
  std::vector<Id> free_leaves_;
  Pages index_;
  std::uint64_t slots_ = 0;
  Id id_mask_ = 0;
  std::uint64_t entries_ = 0;
  std::int64_t room_ = 0;
  std::uint64_t collections_ = 0;
};

}  // namespace life
