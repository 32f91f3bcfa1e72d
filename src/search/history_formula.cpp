#include "search/history_formula.hpp"

#include <algorithm>
#include <map>

#include "pattern/cell_lists.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

constexpr Literal kFalse = -SatSolver::kTrue;

std::size_t area_of(const Extent& box) {
  return static_cast<std::size_t>(box.width() * box.height());
}

std::size_t index_in(const Extent& box, Cell cell) {
  return static_cast<std::size_t>((cell.y - box.top) * box.width() + cell.x - box.left);
}

}  // namespace

HistoryFormula::HistoryFormula(SatSolver& solver, const RuleClauses& rule, const Frame& target,
                               const Box& window, std::int64_t generations)
    : solver_(solver), rule_(rule), topology_(target.topology) {
  if (topology_.size().width == 0) origin_.x = window.x;
  if (topology_.size().height == 0) origin_.y = window.y;
  const Point corner = window.corner() - origin_;
  const auto add_variables = [&](Layer& layer) {
    layer.cells.resize(area_of(layer.box));
    for (Literal& cell : layer.cells) cell = solver.new_variable();
  };
  first_.box = Extent{0, 0, window.width.get_si(), window.height.get_si()}.moved(
      {corner.x.get_si(), corner.y.get_si()});
  add_variables(first_);

  Layer before = first_;
  for (std::int64_t age = 1; age <= generations; ++age) {
    Layer after{spread(before.box)};
    if (target.rule.table()[before.outside == kFalse ? 0 : neighbourhood::kCount - 1])
      after.outside = SatSolver::kTrue;
    if (age < generations) {
      add_variables(after);
    } else {
      after.cells.assign(area_of(after.box), kFalse);
      for (const Cell& cell : list_cells(target.pattern, origin_))
        after.cells[index_in(after.box, cell)] = SatSolver::kTrue;
    }
    link(before, after);
    before = std::move(after);
  }
}

Extent HistoryFormula::spread(const Extent& box) const {
  const auto [width, height] = topology_.size();
  const Extent wider = box.padded(1);
  return {width > 0 ? std::max<std::int64_t>(wider.left, 0) : wider.left,
          height > 0 ? std::max<std::int64_t>(wider.top, 0) : wider.top,
          width > 0 ? std::min(wider.right, width) : wider.right,
          height > 0 ? std::min(wider.bottom, height) : wider.bottom};
}

Literal HistoryFormula::cell_of(const Layer& layer, Cell position) const {
  const std::optional<Cell> cell = topology_.resolve(position);
  if (!cell) return kFalse;
  return layer.box.holds({cell->x, cell->y, cell->x + 1, cell->y + 1})
             ? layer.cells[index_in(layer.box, *cell)]
             : layer.outside;
}

void HistoryFormula::link(const Layer& before, const Layer& after) {
  using Row = std::array<Literal, 3>;
  const Extent& box = after.box;
  const Extent rows{box.left, box.top - 1, box.right, box.bottom + 1};
  // A row of three cells is known by its literals, so that a joined edge shares its counts too.
  std::map<Row, UnaryCount> counts;
  std::vector<Row> cells(area_of(rows));
  for (Cell at{0, rows.top}; at.y < rows.bottom; ++at.y) {
    for (at.x = rows.left; at.x < rows.right; ++at.x)
      cells[index_in(rows, at)] = {cell_of(before, {at.x - 1, at.y}), cell_of(before, at),
                                   cell_of(before, {at.x + 1, at.y})};
  }
  std::vector<std::span<const Literal>> inputs;
  for (Cell at{0, box.top}; at.y < box.bottom; ++at.y) {
    for (at.x = box.left; at.x < box.right; ++at.x) {
      inputs.clear();
      for (const std::int64_t y : {at.y - 1, at.y, at.y + 1}) {
        const Row& row = cells[index_in(rows, {at.x, y})];
        if (!rule_.takes_row_counts()) {
          for (const Literal& cell : row) inputs.emplace_back(&cell, 1);
          continue;
        }
        UnaryCount& count = counts[row];
        if (count.empty()) count = solver_.count(row);
        inputs.emplace_back(count);
      }
      if (rule_.takes_row_counts()) inputs.emplace_back(&cells[index_in(rows, at)][1], 1);
      rule_.add(solver_, inputs, after.cells[index_in(box, at)]);
    }
  }
}

Pattern HistoryFormula::answer() const {
  Cells live;
  for (Cell at{0, first_.box.top}; at.y < first_.box.bottom; ++at.y) {
    for (at.x = first_.box.left; at.x < first_.box.right; ++at.x) {
      if (solver_.is_true(first_.cells[index_in(first_.box, at)])) live.push_back(at);
    }
  }
  return Pattern(std::move(live)).moved(origin_);
}

}  // namespace life
