#include "pattern/cell_lists.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/disjoint_sets.hpp"
#include "base/stop.hpp"
#include "pattern/state_rows.hpp"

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

Shape Shape::of(Cells cells, const Pattern& pattern) {
  Shape shape{std::move(cells)};
  if (!has_states(pattern)) return shape;
  stop_point(16 * shape.cells.size());
  for (const Cell& cell : shape.cells)
    shape.states.push_back(static_cast<std::uint8_t>(pattern.state_at({cell.x, cell.y})));
  if (std::ranges::count(shape.states, 1) == std::ssize(shape.states)) shape.states.clear();
  return shape;
}

Pattern Shape::pattern() const {
  if (states.empty()) return Pattern(cells);
  StateRowBuilder rows;
  for (std::size_t i = 0; i < cells.size(); ++i) rows.add_run(cells[i].y, cells[i].x, 1, states[i]);
  return rows.take();
}

Extent extent_of(std::span<const Cell> cells) noexcept {
  Extent extent = kNoExtent;
  for (const Cell& cell : cells) extent.take_in({cell.x, cell.y, cell.x + 1, cell.y + 1});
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
  stop_point(4 * cells.size());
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
  // Cells of one row that are within reach of each other make a run, and runs are joined.
  struct Run {
    std::int64_t y;
    std::int64_t left;
    std::int64_t last;
    std::size_t end;  // of its cells
  };
  std::vector<Run> runs;
  runs.reserve(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (runs.empty() || runs.back().y != cells[i].y || runs.back().last + reach < cells[i].x)
      runs.push_back({cells[i].y, cells[i].x, 0, 0});
    runs.back().last = cells[i].x;
    runs.back().end = i + 1;
  }

  DisjointSets sets(runs.size());
  for (std::int64_t up = 1; up <= reach; ++up) {
    // As the runs go by in reading order, so does the first of their neighbours in the row `up`
    // above.
    std::size_t first = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      stop_point();
      const std::int64_t y = runs[i].y - up;
      while (reads_before({runs[first].last, runs[first].y}, {runs[i].left - reach, y})) ++first;
      for (std::size_t j = first; runs[j].y == y && runs[j].left <= runs[i].last + reach; ++j)
        sets.unite(i, j);
    }
  }

  std::vector<Cells> clusters;
  clusters.reserve(runs.size() / 2);
  std::vector<std::size_t> cluster_of(runs.size());
  for (std::size_t i = 0, cell = 0; i < runs.size(); ++i) {
    stop_point(4);
    const std::size_t root = sets.find(i);
    if (root == i) {
      cluster_of[i] = clusters.size();
      clusters.emplace_back().reserve(8);
    }
    for (; cell < runs[i].end; ++cell) clusters[cluster_of[root]].push_back(cells[cell]);
  }
  return clusters;
}

}  // namespace life
