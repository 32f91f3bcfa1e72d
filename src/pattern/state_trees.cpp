#include "pattern/state_trees.hpp"

#include <tsl/robin_map.h>

#include "base/mix.hpp"
#include "base/stop.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"

namespace life {
namespace {

/// Walks the planes' trees in step.
struct PlaneWalker {
  using Ids = std::array<Quadtree::Id, kMostPlanes>;

  const StateTreeMaker& maker;
  std::vector<Quadtree> trees;
  tsl::robin_map<Ids, std::uint32_t, WordsHasher> made;

  std::uint32_t make(const Ids& ids, unsigned level) {
    if (ids == Ids{}) return 0;
    stop_point(4);
    if (const auto found = made.find(ids); found != made.end()) return found->second;
    if (level == Quadtree::kLeafLevel) {
      std::array<std::uint64_t, 8> rows{};
      for (std::size_t plane = 0; plane < trees.size(); ++plane) {
        for (std::size_t y = 0; y < 8; ++y)
          rows[y] |= spread_bits(trees[plane].bits(ids[plane]) >> (8 * y)) << plane;
      }
      return made[ids] = maker.leaf(std::bit_cast<StateSquare>(rows));
    }
    Quadtree::Quadrants children{};
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
      Ids child{};
      for (std::size_t plane = 0; plane < trees.size(); ++plane)
        child[plane] = trees[plane].children(ids[plane])[quadrant];
      children[quadrant] = make(child, level - 1);
    }
    return made[ids] = maker.join(level, children);
  }
};

}  // namespace

std::uint32_t make_state_tree(const Pattern& pattern, const Point& corner, unsigned level,
                              const StateTreeMaker& maker) {
  PlaneWalker walker{maker, {}, {}};
  PlaneWalker::Ids roots{};
  for (const Pattern& plane : planes_of(pattern)) {
    const auto [tree, origin] = PatternParts::quadtree(plane);
    walker.trees.push_back(window(*tree, corner - origin, level));
    roots[walker.trees.size() - 1] = walker.trees.back().root();
  }
  return walker.make(roots, level);
}

StateTreeBuilder::Square StateTreeBuilder::leaf(const StateSquare& states) {
  std::array<std::uint64_t, kMostPlanes + 1> bits{};
  for (std::size_t cell = 0; cell < states.size(); ++cell) {
    for (unsigned rest = states[cell] == 0 ? 0 : states[cell] | kMostStates; rest != 0;
         rest &= rest - 1)
      bits[static_cast<std::size_t>(std::countr_zero(rest))] |= std::uint64_t{1} << cell;
  }
  Square square{};
  for (std::size_t i = 0; i < square.size(); ++i) square[i] = trees_[i].leaf(bits[i]);
  return square;
}

StateTreeBuilder::Square StateTreeBuilder::join(unsigned level,
                                                const std::array<Square, 4>& children) {
  Square square{};
  for (std::size_t i = 0; i < square.size(); ++i)
    square[i] =
        trees_[i].join(level, {children[0][i], children[1][i], children[2][i], children[3][i]});
  return square;
}

Pattern StateTreeBuilder::take(const Square& root, unsigned level, const Point& corner) {
  Planes planes;
  for (std::size_t i = 0; i < root.size(); ++i) {
    trees_[i].set_root(root[i], level);
    planes.push_back(PatternParts::make(std::move(trees_[i]), corner));
  }
  Pattern live = std::move(planes.back());
  planes.pop_back();
  return from_planes(std::move(planes), std::move(live));
}

}  // namespace life
