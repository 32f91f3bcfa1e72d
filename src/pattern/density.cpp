#include "pattern/density.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

class TreeCounter {
 public:
  TreeCounter(const Quadtree& tree, unsigned level, std::size_t columns,
              const std::function<void(std::size_t, double)>& add)
      : tree_(tree), level_(level), columns_(columns), add_(add), populations_(tree.size()) {
    constexpr double kCeiling = 1e300;
    for (Quadtree::Id id = 1; id < tree.size(); ++id) {
      if (tree.level_of(id) == Quadtree::kLeafLevel) {
        populations_[id] = static_cast<double>(count_bits(tree.bits(id)));
        continue;
      }
      for (const Quadtree::Id child : tree.children(id))
        populations_[id] = std::min(populations_[id] + populations_[child], kCeiling);
    }
  }

  void count(Quadtree::Id id, std::size_t x, std::size_t y) {
    if (id == 0) return;
    stop_point();
    if (tree_.level_of(id) <= level_) {
      add_(y * columns_ + x, populations_[id]);
      return;
    }
    for (std::size_t i = 0; i < 4; ++i) count(tree_.children(id)[i], 2 * x + i % 2, 2 * y + i / 2);
  }

 private:
  const Quadtree& tree_;
  unsigned level_;
  std::size_t columns_;
  const std::function<void(std::size_t, double)>& add_;
  std::vector<double> populations_;
};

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
    return TreeCounter(aligned, level, columns, add).count(aligned.root(), 0, 0);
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
