#include "analysis/phases.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "formats/apgcode.hpp"

namespace life {
namespace {

/// Beyond this many cells in all phases, an engine makes up for the time that it takes to set up.
constexpr std::size_t kMostSmallWork = 1024;

bool is_small(const Extent& extent) {
  return std::max(extent.width(), extent.height()) <= kLargestSmallSide;
}

}  // namespace

std::optional<Motion> find_motion(const Cells& start, const Rule& rule, std::int64_t longest_period,
                                  const Resources& resources) {
  const Extent first = extent_of(start);
  std::vector<Cells> phases(1, is_small(first) ? start : Cells());
  for (Extent extent = first;
       is_small(extent) && phases.size() * phases.back().size() <= kMostSmallWork;) {
    Cells next = step_small(phases.back(), extent, rule.table());
    if (is_same_shape(next, start))
      return Motion{std::ssize(phases), {next[0].x - start[0].x, next[0].y - start[0].y}};
    const bool is_stuck = next.empty() || std::ranges::count(phases, next) > 0;
    if (is_stuck || std::ssize(phases) >= longest_period) return std::nullopt;
    extent = extent_of(next);
    phases.push_back(std::move(next));
  }
  // What explodes, or lets a ship go, will not come back.
  constexpr std::int64_t kMostSwing = 512;
  const auto has_spread = [&](Simulation& run) {
    const Box box = run.bounds().value_or(Box{});
    return box.width > first.width() + kMostSwing || box.height > first.height() + kMostSwing;
  };
  const auto cycle =
      find_cycle(bare_frame(Pattern(start), rule), longest_period, resources, has_spread);
  if (!cycle) return std::nullopt;
  return Motion{cycle->period.get_si(), to_cell(cycle->displacement).value()};
}

void for_each_phase(const Cells& start, const Rule& rule, std::int64_t period,
                    const Resources& resources, const std::function<void(const Cells&)>& visit) {
  visit(start);
  if (period == 1) return;
  Cells cells = start;
  std::optional<Simulation> simulation;
  for (std::int64_t phase = 1; phase < period; ++phase) {
    if (const Extent extent = extent_of(cells); !simulation && is_small(extent)) {
      cells = step_small(cells, extent, rule.table());
    } else {
      if (!simulation) simulation.emplace(bare_frame(Pattern(cells), rule), resources);
      advance_fully(*simulation, 1);
      cells = list_cells(simulation->frame().pattern);
    }
    visit(cells);
  }
}

Phases Phases::of(const Cells& start, const Rule& rule, Motion motion, const Resources& resources) {
  Phases phases{{}, motion.displacement};
  for_each_phase(start, rule, motion.period, resources,
                 [&](const Cells& cells) { phases.cells.push_back(cells); });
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
