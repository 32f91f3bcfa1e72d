#include "analysis/phases.hpp"

#include <algorithm>

#include "core/formatted.hpp"
#include "formats/apgcode.hpp"
#include "run/engine_choice.hpp"

namespace life {
namespace {

bool is_same_shape(const Cells& a, const Cells& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const Cell& p, const Cell& q) {
    return p.x - a[0].x == q.x - b[0].x && p.y - a[0].y == q.y - b[0].y;
  });
}

}  // namespace

bool Phases::affordable(const Integer& population, const Integer& period) {
  constexpr int kMostCells = 2'000'000;
  return population * period <= kMostCells;
}

Phases Phases::of(const Frame& start, std::size_t period, Cell displacement,
                  const Resources& resources) {
  const Point corner = start.pattern.bounds().value().corner();
  Phases phases{{list_cells(start.pattern, corner)}, displacement};
  Simulation simulation(start, resources);
  while (phases.cells.size() < period) {
    advance_fully(simulation, 1);
    phases.cells.push_back(list_cells(simulation.frame().pattern, corner));
  }
  return phases;
}

std::string Phases::apgcode() const {
  std::size_t period = 1;
  while (period < cells.size() && !is_same_shape(cells[0], cells[period])) ++period;
  std::string best = best_apgcode_body(cells[0]);
  for (std::size_t phase = 1; phase < period; ++phase) {
    std::string body = best_apgcode_body(cells[phase]);
    if (is_better_body(body, best)) best = std::move(body);
  }
  if (displacement != Cell{}) return formatted("xq{}_{}", period, best);
  return period == 1 ? formatted("xs{}_{}", cells[0].size(), best)
                     : formatted("xp{}_{}", period, best);
}

}  // namespace life
