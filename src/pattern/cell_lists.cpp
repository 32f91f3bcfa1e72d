#include "pattern/cell_lists.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/disjoint_sets.hpp"
#include "pattern/rows.hpp"

namespace life {

Cells list_cells(const Pattern& pattern, const Point& origin) {
  if (pattern.empty()) return {};
  const Placed<BitRows> rows = rows_of(pattern);
  const Point offset = rows.origin - origin;
  const Cell by{offset.x.get_si(), offset.y.get_si()};
  Cells cells;
  cells.reserve(rows.cells->population());
  rows.cells->for_each_cell([&](Cell cell) { cells.push_back({cell.x + by.x, cell.y + by.y}); });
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

bool is_same_shape(const Cells& a, const Cells& b) noexcept {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const Cell& p, const Cell& q) {
    return p.x - a[0].x == q.x - b[0].x && p.y - a[0].y == q.y - b[0].y;
  });
}

Cells step_small(const Cells& cells, const Extent& extent, const Rule::Table& table) {
  std::array<std::uint64_t, kLargestSmallSide + 4>
      rows{};  // a word a row, with a border of two, and the leftmost cell highest
  for (const Cell& cell : cells)
    rows[static_cast<std::size_t>(cell.y - extent.top + 2)] |= std::uint64_t{1}
                                                               << (61 - cell.x + extent.left);
  Cells next;
  next.reserve(2 * cells.size());
  for (std::int64_t y = extent.top - 1; y <= extent.bottom; ++y) {
    const std::uint64_t* const near = &rows[static_cast<std::size_t>(y - extent.top + 1)];
    std::uint64_t candidates = near[0] | near[1] | near[2];
    for (candidates |= candidates << 1U | candidates >> 1U; candidates != 0;) {
      const int bit = 63 - std::countl_zero(candidates);
      candidates ^= std::uint64_t{1} << bit;
      const auto three = [&](int row) { return near[row] >> (bit - 1) & 7U; };
      if (table[three(0) << 6U | three(1) << 3U | three(2)])
        next.push_back({extent.left + 61 - bit, y});
    }
  }
  return next;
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
