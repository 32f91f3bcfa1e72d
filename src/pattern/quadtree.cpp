#include "pattern/quadtree.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "life/error.hpp"
#include "pattern/cell_hash.hpp"

namespace life {
namespace {

/// Bit i says whether row i (or column i) of a leaf has a live cell.
std::uint8_t occupied_lines(std::uint64_t bits, bool vertical) {
  unsigned lines = 0;
  for (unsigned y = 0; y < 8; ++y, bits >>= 8U) {
    const auto row = static_cast<std::uint8_t>(bits);
    lines |= vertical ? (row != 0 ? 1U : 0U) << y : row;
  }
  return static_cast<std::uint8_t>(lines);
}

}  // namespace

Quadtree::Id Quadtree::leaf(std::uint64_t bits) {
  return intern({{static_cast<Id>(bits), static_cast<Id>(bits >> 32U), 0, 0}, kLeafLevel});
}

Quadtree::Id Quadtree::join(unsigned level, const Quadrants& children) {
  return intern({children, level});
}

void Quadtree::require_level(unsigned level) {
  if (level > kMaxLevel) {
    throw Error::limit(
        formatted("the pattern is over 2^{} cells wide; run fewer generations", kMaxLevel));
  }
}

void Quadtree::set_root(Id root, unsigned level) {
  require_level(level);
  root_ = root;
  level_ = level;
}

std::size_t Quadtree::home_of(const Node& node) const noexcept {
  const auto [nw, ne, sw, se] = node.children;
  return mix(nw | std::uint64_t{ne} << 32U, sw | std::uint64_t{se} << 32U) & (index_.size() - 1);
}

Quadtree::Id& Quadtree::slot_for(const Node& node) {
  const std::size_t mask = index_.size() - 1;
  std::size_t at = home_of(node);
  while (index_[at] != 0 && nodes_[index_[at]] != node) at = (at + 1) & mask;
  return index_[at];
}

Quadtree::Id Quadtree::intern(const Node& node) {
  stop_point(4);
  if (node == Node{{}, node.level}) return 0;
  if (2 * nodes_.size() > index_.size()) {
    if (nodes_.size() > UINT32_MAX / 2) throw std::bad_alloc();
    index_.assign(2 * index_.size(), 0);
    // The nodes all differ, so none need be compared.
    for (Id id = 1; id < size(); ++id) {
      stop_point();
      std::size_t at = home_of(nodes_[id]);
      while (index_[at] != 0) at = (at + 1) & (index_.size() - 1);
      index_[at] = id;
    }
  }
  Id& slot = slot_for(node);
  if (slot == 0) {
    nodes_.push_back(node);
    slot = size() - 1;
  }
  return slot;
}

Integer Quadtree::population() const {
  constexpr unsigned kLastSmallLevel = 31;  // 4^31 cells still fit a word
  std::vector<std::uint64_t> small(std::size_t{root_} + 1);
  std::unordered_map<Id, Integer> large;
  const auto count = [&](Id id) {
    return level_of(id) <= kLastSmallLevel ? Integer(small[id]) : large[id];
  };
  for (Id id = 1; id <= root_; ++id) {
    stop_point();
    const auto [nw, ne, sw, se] = children(id);
    if (level_of(id) == kLeafLevel) {
      small[id] = count_bits(bits(id));
    } else if (level_of(id) <= kLastSmallLevel) {
      small[id] = small[nw] + small[ne] + small[sw] + small[se];
    } else {
      large[id] = count(nw) + count(ne) + count(sw) + count(se);
    }
  }
  return count(root_);
}

/// The number of empty lines along one side. Only the nodes nearest that side are followed down.
Integer Quadtree::margin(bool vertical, bool from_far_side) const {
  Integer margin = 0;
  std::vector<Id> front{root_};
  for (unsigned level = level_; level > kLeafLevel; --level) {
    std::vector<Id> near;
    std::vector<Id> far;
    for (const Id id : front) {
      for (unsigned quadrant = 0; quadrant < 4; ++quadrant) {
        const bool in_far_half = (quadrant & (vertical ? 2U : 1U)) != 0;
        const Id child = children(id)[quadrant];
        if (child != 0) (in_far_half == from_far_side ? near : far).push_back(child);
      }
    }
    if (near.empty()) margin += power_of_two(level - 1);
    front = std::move(near.empty() ? far : near);
    stoppable_sort(front);
    front.erase(std::unique(front.begin(), front.end()), front.end());
  }
  std::uint64_t cells = 0;
  for (const Id id : front) cells |= bits(id);
  const std::uint8_t lines = occupied_lines(cells, vertical);
  return margin + (from_far_side ? std::countl_zero(lines) : std::countr_zero(lines));
}

std::optional<Box> Quadtree::bounds() const {
  if (root_ == 0) return std::nullopt;
  const Integer side = power_of_two(level_);
  const Integer left = margin(false, false);
  const Integer top = margin(true, false);
  return Box{left, top, side - left - margin(false, true), side - top - margin(true, true)};
}

std::uint64_t Quadtree::hash() const {
  using cell_hash::multiply;
  // What a move right, and a move down, by the side of each level multiplies a hash by.
  std::vector<std::uint64_t> right{cell_hash::kA};
  std::vector<std::uint64_t> down{cell_hash::kB};
  std::vector<std::uint64_t> hashes(std::size_t{root_} + 1);
  for (Id id = 1; id <= root_; ++id) {
    stop_point();
    const unsigned level = level_of(id);
    if (level == kLeafLevel) {
      hashes[id] = cell_hash::of_square(bits(id));
      continue;
    }
    while (right.size() < level) {
      right.push_back(multiply(right.back(), right.back()));
      down.push_back(multiply(down.back(), down.back()));
    }
    const auto [nw, ne, sw, se] = children(id);
    const std::uint64_t upper = hashes[nw] + multiply(hashes[ne], right[level - 1]);
    const std::uint64_t lower = hashes[sw] + multiply(hashes[se], right[level - 1]);
    hashes[id] = cell_hash::reduce(upper + multiply(lower, down[level - 1]));
  }
  return hashes[root_];
}

}  // namespace life
