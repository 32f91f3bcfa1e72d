#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/hashlife/intern_table.hpp"
#include "kernels/kernels.hpp"

namespace life {

[[nodiscard]] inline Leaf operator|(const Leaf& a, const Leaf& b) noexcept {
  using Words = std::array<std::uint64_t, 4>;
  auto words = std::bit_cast<Words>(a);
  for (std::size_t i = 0; i < words.size(); ++i) words[i] |= std::bit_cast<Words>(b)[i];
  return std::bit_cast<Leaf>(words);
}

/// HashLife's squares, each stored once: 20-byte nodes and 32-byte leaves, within a budget.
///
/// Ids last as long as their squares do, but references only until the next `grow` or `collect`.
class NodeStore {
 public:
  /// 0 is the empty square of every level. Leaves have the top bit set.
  using Id = std::uint32_t;
  using Quadrants = std::array<Id, 4>;

  /// Two squares in one place, whose cells together are the pattern. HashLife uses only the first.
  using Layers = std::array<Id, 2>;
  /// What a result may be in place of a square.
  static constexpr Id kUnknown = ~Id{0};
  static constexpr Id kClaimed = kUnknown - 1;

  struct Node {
    static constexpr Id kMark = 0;

    Quadrants key;  ///< the children
    Id result;      ///< the middle half, a quarter of the side in generations later

    static Node made_from(const Quadrants& key) noexcept { return {key, kUnknown}; }
    // For while other threads are at work.
    [[nodiscard]] Id load_result() noexcept {
      return std::atomic_ref(result).load(std::memory_order_acquire);
    }
    void store_result(Id id) noexcept {
      std::atomic_ref(result).store(id, std::memory_order_release);
    }
  };
  struct StoredLeaf {
    static constexpr Id kMark = Id{1} << 31U;

    Leaf key;

    static StoredLeaf made_from(const Leaf& key) noexcept { return {key}; }
  };
  using Nodes = InternTable<Node>;
  using Leaves = InternTable<StoredLeaf>;

  /// How many squares of each kind are about to be made.
  struct Need {
    std::size_t nodes = 0;
    std::size_t leaves = 0;
  };

  /// The key of a note: a node that no square can be, which holds one or two squares of its own
  /// level. Its result is for another step than theirs, so changing the step needs no sweep.
  [[nodiscard]] static Quadrants note(Id first, Id second, unsigned subject) noexcept {
    return {first, second, subject, kUnknown};
  }
  [[nodiscard]] static bool is_leaf(Id id) noexcept { return (id & StoredLeaf::kMark) != 0; }
  [[nodiscard]] static bool is_note(const Quadrants& key) noexcept { return key[3] == kUnknown; }

  NodeStore(std::uint64_t memory, Team& team);

  [[nodiscard]] Nodes& nodes() noexcept { return nodes_; }
  [[nodiscard]] Leaves& leaves() noexcept { return leaves_; }

  [[nodiscard]] const Quadrants& children(Id id) const noexcept { return nodes_[id].key; }
  [[nodiscard]] Id& result(Id id) const noexcept { return nodes_[id].result; }
  [[nodiscard]] const Leaf& leaf(Id id) const noexcept { return leaves_[id].key; }
  Id intern(const Quadrants& children, TableUser user = {}) noexcept {
    return nodes_.intern(children, user);
  }
  Id intern(const Leaf& leaf) noexcept { return leaves_.intern(leaf, {}); }

  /// Of a square, or of a note.
  [[nodiscard]] Layers layers_of(Id id) const noexcept {
    return is_leaf(id) || !is_note(children(id)) ? Layers{id, 0}
                                                 : Layers{children(id)[0], children(id)[1]};
  }
  /// The quadrants of the middle half of a square whose quadrants are nodes.
  [[nodiscard]] Quadrants inner_quarters(const Quadrants& quadrants) const noexcept {
    return {children(quadrants[0])[3], children(quadrants[1])[2], children(quadrants[2])[1],
            children(quadrants[3])[0]};
  }
  [[nodiscard]] LeafBlock leaves_of(const Quadrants& quadrants) const noexcept {
    return {&leaf(quadrants[0]), &leaf(quadrants[1]), &leaf(quadrants[2]), &leaf(quadrants[3])};
  }

  [[nodiscard]] bool has_room(Need need) const noexcept {
    return nodes_.room() >= need.nodes && leaves_.room() >= need.leaves;
  }
  /// Grows if it must and the budget allows. False if only a collection can make room.
  [[nodiscard]] bool grow(Need need);
  /// Frees all that `roots` do not reach. Throws a limit error if too little comes free.
  void collect(std::span<const Id> roots, Need need);

  [[noreturn]] void refuse() const;
  [[nodiscard]] std::uint64_t budget() const noexcept { return memory_; }
  [[nodiscard]] std::uint64_t bytes() const noexcept { return nodes_.bytes() + leaves_.bytes(); }
  [[nodiscard]] std::uint64_t collections() const noexcept { return collections_; }

 private:
  struct Marks {
    std::vector<bool> nodes;
    std::vector<bool> leaves;
    std::size_t node_count = 0;
    std::size_t leaf_count = 0;

    std::vector<bool>::reference operator[](Id id) {
      return is_leaf(id) ? leaves[id & ~StoredLeaf::kMark] : nodes[id];
    }
  };

  template <class Table>
  void grow_table(Table& table, std::size_t need);
  [[nodiscard]] Marks mark(std::span<const Id> roots, bool keep_results) const;

  std::uint64_t memory_;
  Nodes nodes_;
  Leaves leaves_;
  std::uint64_t collections_ = 0;
};

}  // namespace life
