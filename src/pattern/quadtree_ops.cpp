#include "pattern/quadtree_ops.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <unordered_map>

#include "base/mix.hpp"
#include "base/numbers.hpp"

namespace life {
namespace {

using Id = Quadtree::Id;
using Quadrants = Quadtree::Quadrants;
constexpr unsigned kLeafLevel = Quadtree::kLeafLevel;
constexpr std::uint64_t kEveryRow = 0x0101010101010101U;

using Memo = tsl::robin_map<Quadrants, Id, WordsHasher>;

/// Negative numbers read as two's complement.
std::size_t bit(const Integer& value, unsigned index) {
  return static_cast<std::size_t>(mpz_tstbit(value.get_mpz_t(), index));
}

unsigned low_three_bits(const Integer& value) {
  return static_cast<unsigned>(mpz_fdiv_ui(value.get_mpz_t(), 8));
}

/// Copies the square that lies at a fixed offset within a two-by-two block of nodes. At each level
/// the offset is just its low bits, so the block alone decides the result.
class Shifter {
 public:
  Shifter(const Quadtree& from, Quadtree& to, const Point& offset)
      : from_(from),
        to_(to),
        offset_(offset),
        aligned_x_(mpz_scan1(offset.x.get_mpz_t(), 0)),
        aligned_y_(mpz_scan1(offset.y.get_mpz_t(), 0)) {}

  /// Of the grandchildren of `block`, the block at (row, column) from where the offset falls.
  [[nodiscard]] Quadrants descend(const Quadrants& block, unsigned level, std::size_t row,
                                  std::size_t column) const {
    // Above the root the tree is padded: the root stands for squares that hold it top left.
    const auto grid = grandchildren(block, [&](Id id) {
      return level > from_.level() ? Quadrants{id, 0, 0, 0} : from_.children(id);
    });
    return block_at(grid, row + bit(offset_.y, level - 1), column + bit(offset_.x, level - 1));
  }

  Id copy(Quadrants block, unsigned level) {
    if (aligned_x_ >= level) block[1] = block[3] = 0;
    if (aligned_y_ >= level) block[2] = block[3] = 0;
    if (block == Quadrants{}) return 0;
    if (level == kLeafLevel) return to_.leaf(shifted_leaf(block));
    const bool padded = level > from_.level();
    if (const auto known = memo_.find(block); !padded && known != memo_.end()) return known->second;
    Quadrants children{};
    for (std::size_t i = 0; i < 4; ++i) {
      children[i] = copy(descend(block, level, i / 2, i % 2), level - 1);
    }
    const Id id = to_.join(level, children);
    if (!padded) memo_[block] = id;
    return id;
  }

 private:
  [[nodiscard]] std::uint64_t shifted_leaf(const Quadrants& block) const {
    const unsigned dx = low_three_bits(offset_.x);
    const unsigned dy = low_three_bits(offset_.y);
    const std::uint64_t from_west = (0xFFU >> dx) * kEveryRow;
    const auto across = [&](Id west, Id east) {
      return (from_.bits(west) >> dx & from_west) | (from_.bits(east) << (8 - dx) & ~from_west);
    };
    const std::uint64_t upper = across(block[0], block[1]);
    return dy == 0 ? upper : upper >> (8 * dy) | across(block[2], block[3]) << (64 - 8 * dy);
  }

  const Quadtree& from_;
  Quadtree& to_;
  const Point& offset_;
  mp_bitcnt_t aligned_x_;
  mp_bitcnt_t aligned_y_;
  Memo memo_;
};

/// Clears all from one column (or row) on. Only the nodes that the cut passes through change.
class Cutter {
 public:
  Cutter(Quadtree& tree, const Integer& length, bool vertical)
      : tree_(tree), length_(length), half_(vertical ? 2 : 1) {}

  Id cut(Id id) {
    if (id == 0) return 0;
    const unsigned level = tree_.level_of(id);
    if (level == kLeafLevel) {
      const std::int64_t kept = low_three_bits(length_);
      return tree_.leaf(tree_.bits(id) &
                        (half_ == 2 ? low_bits(8 * kept) : low_bits(kept) * kEveryRow));
    }
    if (const auto known = memo_.find(id); known != memo_.end()) return known->second;
    const bool cut_in_far_half = bit(length_, level - 1) != 0;
    Quadrants children = tree_.children(id);
    for (std::size_t i = 0; i < 4; ++i) {
      const bool in_far_half = (i & half_) != 0;
      if (in_far_half == cut_in_far_half) {
        children[i] = cut(children[i]);
      } else if (in_far_half) {
        children[i] = 0;
      }
    }
    return memo_[id] = tree_.join(level, children);
  }

 private:
  Quadtree& tree_;
  const Integer& length_;
  std::size_t half_;
  std::unordered_map<Id, Id> memo_;
};

struct Combiner {
  Combination keep;
  const Quadtree& a;
  const Quadtree& b;
  Quadtree result;
  Memo memo;

  Id merge(Id left, Id right, unsigned level) {
    if (left == 0 && right == 0) return 0;
    if (level == kLeafLevel) return result.leaf(combine(a.bits(left), b.bits(right), keep));
    const Quadrants key{left, right, 0, 0};
    if (const auto known = memo.find(key); known != memo.end()) return known->second;
    Quadrants children{};
    for (std::size_t i = 0; i < 4; ++i) {
      children[i] = merge(a.children(left)[i], b.children(right)[i], level - 1);
    }
    return memo[key] = result.join(level, children);
  }
};

}  // namespace

Quadtree window(const Quadtree& tree, const Point& corner, unsigned level) {
  Quadtree result;
  result.set_root(0, level);
  const unsigned top = std::max({tree.level(), level, bit_length(corner.x), bit_length(corner.y)});
  // A negative corner lies in the square before the tree's, so the tree is the block's far half.
  Quadrants block{};
  block[(corner.y < 0 ? 2U : 0U) + (corner.x < 0 ? 1U : 0U)] = tree.root();
  Shifter shifter(tree, result, corner);
  for (unsigned above = top; above > level; --above) block = shifter.descend(block, above, 0, 0);
  result.set_root(shifter.copy(block, level), level);
  return result;
}

Quadtree crop(const Quadtree& tree, const Box& box) {
  const unsigned level = level_for(box);
  Quadtree result = window(tree, box.corner(), level);
  Id root = result.root();
  if (bit_length(box.width) <= level) root = Cutter(result, box.width, false).cut(root);
  if (bit_length(box.height) <= level) root = Cutter(result, box.height, true).cut(root);
  result.set_root(root, level);
  return result;
}

Quadtree combine(const Quadtree& a, const Quadtree& b, Combination keep) {
  Combiner combiner{keep, a, b, {}, {}};
  combiner.result.set_root(combiner.merge(a.root(), b.root(), a.level()), a.level());
  return std::move(combiner.result);
}

unsigned level_for(const Box& box) {
  return std::max({kLeafLevel, bit_length(box.width - 1), bit_length(box.height - 1)});
}

}  // namespace life
