#include "pattern/density.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

std::vector<double> populations_of(const Quadtree& tree) {
  constexpr double kCeiling = 1e300;
  std::vector<double> all(tree.size());
  for (Quadtree::Id id = 1; id < tree.size(); ++id) {
    if (tree.level_of(id) == Quadtree::kLeafLevel) {
      all[id] = static_cast<double>(count_bits(tree.bits(id)));
      continue;
    }
    for (const Quadtree::Id child : tree.children(id))
      all[id] = std::min(all[id] + all[child], kCeiling);
  }
  return all;
}

}  // namespace

void count_in_squares(const Pattern& pattern, const Point& corner, unsigned level,
                      std::size_t columns, std::size_t rows,
                      const std::function<void(std::size_t, double)>& add) {
  const Box box{corner.x, corner.y, Integer(columns) << level, Integer(rows) << level};
  const Pattern inside = pattern.cropped(box);
  if (level >= Quadtree::kLeafLevel &&
      (is_compressed(inside) || !to_cell({box.width, box.height}))) {
    const auto [tree, origin] = PatternParts::quadtree(inside);
    const Quadtree aligned = window(*tree, corner - origin, level_for(box));
    const std::vector<double> populations = populations_of(aligned);
    const auto count = [&](const auto& self, Quadtree::Id id, std::size_t x,
                           std::size_t y) -> void {
      if (id == 0) return;
      stop_point();
      if (aligned.level_of(id) <= level) return add(y * columns + x, populations[id]);
      for (std::size_t i = 0; i < 4; ++i)
        self(self, aligned.children(id)[i], 2 * x + i % 2, 2 * y + i / 2);
    };
    return count(count, aligned.root(), 0, 0);
  }
  const std::int64_t piece = std::int64_t{1} << std::min(level, 6U);
  rows_from(inside, corner)->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
    for (std::int64_t offset = 0; offset < 64; offset += piece) {
      if (const std::uint64_t cells = bits >> offset & low_bits(piece)) {
        add(static_cast<std::size_t>(y >> level) * columns +
                static_cast<std::size_t>((x + offset) >> level),
            static_cast<double>(count_bits(cells)));
      }
    }
  });
}

}  // namespace life
