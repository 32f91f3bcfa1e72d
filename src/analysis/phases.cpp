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

bool is_small(const Extent& extent, const Rule& rule) {
  return rule.is_life_like() && std::max(extent.width(), extent.height()) <= kLargestSmallSide;
}

}  // namespace

std::optional<Motion> find_motion(const Shape& start, const Rule& rule, std::int64_t longest_period,
                                  const Resources& resources) {
  const Extent first = extent_of(start.cells);
  std::vector<Cells> phases(1, is_small(first, rule) ? start.cells : Cells());
  for (Extent extent = first;
       is_small(extent, rule) && phases.size() * phases.back().size() <= kMostSmallWork;) {
    Cells next = step_small(phases.back(), extent, rule.table());
    if (is_same_shape(next, start.cells))
      return Motion{std::ssize(phases),
                    {next[0].x - start.cells[0].x, next[0].y - start.cells[0].y}};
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
      find_cycle(bare_frame(start.pattern(), rule), longest_period, resources, has_spread);
  if (!cycle) return std::nullopt;
  return Motion{cycle->period.get_si(), to_cell(cycle->displacement).value()};
}

void for_each_phase(const Shape& start, const Rule& rule, std::int64_t period,
                    const Resources& resources, const std::function<void(const Shape&)>& visit) {
  visit(start);
  if (period == 1) return;
  Shape shape = start;
  std::optional<Simulation> simulation;
  for (std::int64_t phase = 1; phase < period; ++phase) {
    if (const Extent extent = extent_of(shape.cells); !simulation && is_small(extent, rule)) {
      shape.cells = step_small(shape.cells, extent, rule.table());
    } else {
      if (!simulation) simulation.emplace(bare_frame(shape.pattern(), rule), resources);
      advance_fully(*simulation, 1);
      const Pattern& pattern = simulation->frame().pattern;
      shape = Shape::of(list_cells(pattern), pattern);
    }
    visit(shape);
  }
}

Phases Phases::of(const Shape& start, const Rule& rule, Motion motion, const Resources& resources) {
  Phases phases{{}, motion.displacement};
  for_each_phase(start, rule, motion.period, resources,
                 [&](const Shape& shape) { phases.shapes.push_back(shape); });
  return phases;
}

std::string Phases::apgcode(const Rule& rule, std::span<const Symmetry> symmetries) const {
  const auto is_first_again = [this](const Shape& shape) {
    return is_same_shape(shapes[0].cells, shape.cells) && shapes[0].states == shape.states;
  };
  std::size_t period = 1;
  while (period < shapes.size() && !is_first_again(shapes[period])) ++period;
  std::string best = best_apgcode_body(shapes[0], rule.states(), symmetries);
  for (std::size_t phase = 1; phase < period; ++phase) {
    std::string body = best_apgcode_body(shapes[phase], rule.states(), symmetries);
    if (is_better_body(body, best)) best = std::move(body);
  }
  if (displacement != Cell{}) return formatted("xq{}_{}", period, best);
  return period == 1 ? formatted("xs{}_{}", shapes[0].cells.size(), best)
                     : formatted("xp{}_{}", period, best);
}

}  // namespace life
