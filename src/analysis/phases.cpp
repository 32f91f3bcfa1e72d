#include "analysis/phases.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "engines/setup.hpp"
#include "formats/apgcode.hpp"

namespace life {

std::optional<Phases> Phases::find(const Cells& start, const Rule& rule,
                                   std::int64_t longest_period, const Resources& resources) {
  constexpr std::int64_t kLongestSmallPeriod = 64;
  Phases phases{{start}, {}};
  for (Extent extent = extent_of(start);
       std::max(extent.width(), extent.height()) <= kLargestSmallSide &&
       std::ssize(phases.cells) <= kLongestSmallPeriod;) {
    Cells next = step_small(phases.cells.back(), extent, rule.table());
    if (is_same_shape(next, start)) {
      phases.displacement = {next[0].x - start[0].x, next[0].y - start[0].y};
      return phases;
    }
    const bool is_stuck = next.empty() || std::ranges::count(phases.cells, next) > 0;
    if (is_stuck || std::ssize(phases.cells) >= longest_period) return std::nullopt;
    extent = extent_of(next);
    phases.cells.push_back(std::move(next));
  }
  const Frame frame = bare_frame(Pattern(start), rule);
  const auto cycle = find_cycle(frame, longest_period, resources);
  if (!cycle || !affordable(start.size(), cycle->period)) return std::nullopt;
  return of(frame, cycle->period.get_ui(),
            {cycle->displacement.x.get_si(), cycle->displacement.y.get_si()}, resources);
}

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

std::string Phases::apgcode(std::span<const Symmetry> symmetries) const {
  std::size_t period = 1;
  while (period < cells.size() && !is_same_shape(cells[0], cells[period])) ++period;
  std::string best = best_apgcode_body(cells[0], symmetries);
  for (std::size_t phase = 1; phase < period; ++phase) {
    std::string body = best_apgcode_body(cells[phase], symmetries);
    if (is_better_body(body, best)) best = std::move(body);
  }
  if (displacement != Cell{}) return formatted("xq{}_{}", period, best);
  return period == 1 ? formatted("xs{}_{}", cells[0].size(), best)
                     : formatted("xp{}_{}", period, best);
}

}  // namespace life
