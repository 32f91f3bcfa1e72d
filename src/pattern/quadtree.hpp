#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "life/geometry.hpp"
#include "pattern/bit_rows.hpp"

namespace life {

/// Live cells as a square that is cut in four again and again, with equal squares stored once.
///
/// This is how macrocell files and HashLife hold patterns of 10^20 cells in a few nodes. Children
/// always come before their parents, so most sums are one pass over an array. A node of level k is
/// 2^k cells wide, and the root's top-left cell is (0, 0).
class Quadtree {
 public:
  /// 0 is the empty square of every level.
  using Id = std::uint32_t;
  /// NW, NE, SW, SE.
  using Quadrants = std::array<Id, 4>;

  static constexpr unsigned kLeafLevel = 3;
  /// Room for every position of `kMaxDigits` digits, and shallow enough to recurse on.
  static constexpr unsigned kMaxLevel = 4096;

  /// Throws a limit error for a level above `kMaxLevel`.
  static void require_level(unsigned level);

  Quadtree() : nodes_(1), index_(64) {}

  /// The node for an 8x8 square, a byte a row with the leftmost cell in the lowest bit.
  Id leaf(std::uint64_t bits);
  /// The node of `level` with these children.
  Id join(unsigned level, const Quadrants& children);
  void set_root(Id root, unsigned level);

  [[nodiscard]] Id root() const noexcept { return root_; }
  [[nodiscard]] unsigned level() const noexcept { return level_; }
  /// One more than the largest id.
  [[nodiscard]] Id size() const noexcept { return static_cast<Id>(nodes_.size()); }
  [[nodiscard]] unsigned level_of(Id id) const noexcept { return nodes_[id].level; }
  [[nodiscard]] Quadrants children(Id id) const noexcept { return nodes_[id].children; }
  [[nodiscard]] std::uint64_t bits(Id id) const noexcept {
    return nodes_[id].children[0] | std::uint64_t{nodes_[id].children[1]} << 32U;
  }

  [[nodiscard]] Integer population() const;
  [[nodiscard]] std::optional<Box> bounds() const;
  [[nodiscard]] std::uint64_t hash() const;

 private:
  struct Node {
    Quadrants children{};  // a leaf keeps its bits in the first two
    std::uint32_t level = 0;

    /// Spelt out, since comparing the arrays would be a call to `memcmp`.
    friend bool operator==(const Node& a, const Node& b) noexcept {
      return ((a.children[0] ^ b.children[0]) | (a.children[1] ^ b.children[1]) |
              (a.children[2] ^ b.children[2]) | (a.children[3] ^ b.children[3]) |
              (a.level ^ b.level)) == 0;
    }
  };

  Id intern(const Node& node);
  [[nodiscard]] std::size_t home_of(const Node& node) const noexcept;
  Id& slot_for(const Node& node);
  [[nodiscard]] Integer margin(bool vertical, bool from_far_side) const;

  std::vector<Node> nodes_;
  std::vector<Id> index_;
  Id root_ = 0;
  unsigned level_ = kLeafLevel;
};

/// The sixteen grandchildren of four nodes, by row and column.
template <class Id, class ChildrenOf>
[[nodiscard]] std::array<std::array<Id, 4>, 4> grandchildren(const std::array<Id, 4>& quadrants,
                                                             ChildrenOf children_of) {
  const std::array<Id, 4> nw = children_of(quadrants[0]);
  const std::array<Id, 4> ne = children_of(quadrants[1]);
  const std::array<Id, 4> sw = children_of(quadrants[2]);
  const std::array<Id, 4> se = children_of(quadrants[3]);
  return {{{nw[0], nw[1], ne[0], ne[1]},
           {nw[2], nw[3], ne[2], ne[3]},
           {sw[0], sw[1], se[0], se[1]},
           {sw[2], sw[3], se[2], se[3]}}};
}

/// The two-by-two block of `grid` whose top-left entry is at `row` and `column`.
template <class Id, std::size_t N>
[[nodiscard]] std::array<Id, 4> block_at(const std::array<std::array<Id, N>, N>& grid,
                                         std::size_t row, std::size_t column) {
  return {grid[row][column], grid[row][column + 1], grid[row + 1][column],
          grid[row + 1][column + 1]};
}

}  // namespace life
