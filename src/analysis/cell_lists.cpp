#include "analysis/cell_lists.hpp"

#include <algorithm>

#include "analysis/disjoint_sets.hpp"
#include "pattern/rows.hpp"

namespace life {

Cells list_cells(const Pattern& pattern, const Point& origin) {
  const auto rows = rows_from(pattern, origin);
  Cells cells;
  cells.reserve(rows->population());
  rows->for_each_cell([&](Cell cell) { cells.push_back(cell); });
  return cells;
}

Extent extent_of(std::span<const Cell> cells) noexcept {
  Extent extent{cells[0].x, cells[0].y, cells[0].x, cells[0].y};
  for (const Cell& cell : cells) {
    extent = {std::min(extent.left, cell.x), std::min(extent.top, cell.y),
              std::max(extent.right, cell.x + 1), std::max(extent.bottom, cell.y + 1)};
  }
  return extent;
}

std::vector<Cells> clusters_of(const Cells& cells, std::int64_t reach) {
  DisjointSets sets(cells.size());
  for (std::int64_t up = 0; up <= reach; ++up) {
    // As the cells go by in reading order, so does the first of their neighbours in the row `up`
    // above.
    std::size_t first = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      while (reads_before(cells[first], {cells[i].x - reach, cells[i].y - up})) ++first;
      for (std::size_t j = first;
           j < i && !reads_before({cells[i].x + reach, cells[i].y - up}, cells[j]); ++j)
        sets.unite(i, j);
    }
  }
  std::vector<Cells> clusters;
  std::vector<std::size_t> cluster_of(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (sets.find(i) == i) {
      cluster_of[i] = clusters.size();
      clusters.emplace_back().reserve(8);
    }
    clusters[cluster_of[sets.find(i)]].push_back(cells[i]);
  }
  return clusters;
}

}  // namespace life
