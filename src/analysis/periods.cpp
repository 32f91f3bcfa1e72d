#include "analysis/periods.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/auto/supervisor.hpp"
#include "engines/dense/dense_repeat.hpp"
#include "engines/setup.hpp"
#include "life/analysis.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// Where a pattern lies along the infinite sides of its board.
Point anchor(const Pattern& pattern, const Topology& topology) {
  const Box box = pattern.bounds().value_or(Box{});
  return {topology.size().width == 0 ? box.x : Integer(0),
          topology.size().height == 0 ? box.y : Integer(0)};
}

/// As `displacement_between`, but only for a move that the rule cannot feel.
std::optional<Point> move_between(const Pattern& before, const Pattern& after, const Frame& run) {
  auto move = displacement_between(before, after, run.topology);
  return move && runs_alike_after(run.rule, *move) ? move : std::nullopt;
}

}  // namespace

std::uint64_t shape_hash(const Pattern& pattern, const Topology& topology) {
  return pattern.moved(Point{} - anchor(pattern, topology)).hash();
}

std::optional<Point> displacement_between(const Pattern& before, const Pattern& after,
                                          const Topology& topology) {
  Point move = anchor(after, topology) - anchor(before, topology);
  if (before.moved(move) != after) return std::nullopt;
  return move;
}

/// Baby steps and giant steps: with the hashes of m generations in a row, a look at every mth one
/// finds any period. So only about 2 * sqrt(limit) generations are ever looked at.
std::optional<Cycle> find_cycle(const Frame& start, const Integer& limit,
                                const Resources& resources, const ExplosionTest& has_exploded) {
  constexpr std::uint64_t kMostBabySteps = std::uint64_t{1} << 20U;
  const auto step = static_cast<std::uint64_t>(least_step(start));
  const std::uint64_t stride = step * at_most(sqrt(limit / step) + 1, kMostBabySteps);
  const Topology& topology = start.topology;
  Simulation simulation(start, resources);
  simulation.expect(limit);
  const auto gives_up = [&] { return has_exploded && has_exploded(simulation); };
  std::unordered_multimap<std::uint64_t, std::uint64_t> ages;
  for (std::uint64_t age = 0; age < stride; age += step) {
    const Pattern& now = simulation.frame().pattern;
    if (age > 0) {
      if (auto move = move_between(start.pattern, now, start)) return Cycle{age, std::move(*move)};
    }
    ages.emplace(shape_hash(now, topology), age);
    advance_fully(simulation, step);
    if (gives_up()) return std::nullopt;
  }
  for (Integer age = stride; age - stride < limit; age += stride) {
    const auto [first, end] = ages.equal_range(shape_hash(simulation.frame().pattern, topology));
    std::vector<Integer> periods;
    for (auto match = first; match != end; ++match) periods.emplace_back(age - match->second);
    std::sort(periods.begin(), periods.end());
    for (const Integer& period : periods) {
      if (period > limit) break;
      if (auto move =
              move_between(start.pattern, advance(start, period, resources).pattern, start)) {
        return Cycle{period, std::move(*move)};
      }
    }
    // A true match that is no period of the start: it leads into a cycle, but is not on it.
    if (first != end && move_between(advance(start, first->second, resources).pattern,
                                     simulation.frame().pattern, start))
      break;
    if (age < limit) advance_fully(simulation, stride);
    if (gives_up()) break;
  }
  return std::nullopt;
}

namespace {

std::optional<Repeat> first_repeat(const Frame& start, const Integer& limit,
                                   const Resources& resources, const ExplosionTest& has_exploded) {
  // If there is a repeat within `reach` generations, generation `reach` lies on the cycle.
  std::optional<Cycle> cycle;
  Simulation scout(start, resources);
  Integer reach = 0;
  const int step = least_step(start);
  while (!cycle && reach + step <= limit) {
    // It is tried at each fourth power, and watched more often than that.
    for (const Integer end = std::min<Integer>(4 * reach + 4, limit - limit % step); reach < end;) {
      const Integer part = std::min<Integer>(has_exploded ? reach / 8 * 2 + 2 : end, end - reach);
      advance_fully(scout, part);
      reach += part;
      if (has_exploded && has_exploded(scout)) return std::nullopt;
    }
    cycle = find_cycle(scout.frame(), reach, resources, has_exploded);
  }
  if (!cycle) return std::nullopt;

  // Once on the cycle, always on it, so the way in is found by bisection.
  Frame early = start;
  Frame late = advance(start, cycle->period, resources);
  Integer lead_in = 0;
  const auto on_cycle = [&](const Frame& a, const Frame& b) {
    return move_between(a.pattern, b.pattern, start).has_value();
  };
  if (!on_cycle(early, late)) {
    for (unsigned bit = bit_length(reach); bit-- > (step == 1 ? 0U : 1U);) {
      Frame next_early = advance(early, power_of_two(bit), resources);
      Frame next_late = advance(late, power_of_two(bit), resources);
      if (on_cycle(next_early, next_late)) continue;
      early = std::move(next_early);
      late = std::move(next_late);
    }
    lead_in = early.generation - start.generation + step;
  }
  if (lead_in + cycle->period > limit) return std::nullopt;
  return Repeat{lead_in + cycle->period, cycle->period};
}

/// Null unless the run is the dense engine's, and there is room for its marks.
std::unique_ptr<DenseEngine> dense_engine_for(const Frame& start, const Resources& resources) {
  if (!start.topology.is_finite() || !DenseEngine::runs(start.rule)) return nullptr;
  const EngineSetup setup = setup_for(start.rule, resources);
  const double bytes = DenseEngine::bytes_for(start.topology, setup.threads, start.rule.states());
  if (kBoardsForRepeat * bytes > static_cast<double>(setup.memory) ||
      (resources.engine == EngineChoice::automatic ? !starts_dense(start, setup)
                                                   : resources.engine != EngineChoice::dense))
    return nullptr;
  require_start(start, resources.engine);
  return std::make_unique<DenseEngine>(start.pattern, start.topology, setup);
}

}  // namespace

std::optional<FirstRepeat> find_first_repeat(const Frame& start, const Integer& limit,
                                             const Resources& resources) {
  const auto engine = dense_engine_for(start, resources);
  if (!engine) {
    auto repeat = first_repeat(start, limit, resources, {});
    return repeat ? std::optional(FirstRepeat{std::move(*repeat), {}}) : std::nullopt;
  }
  const auto repeat = run_to_repeat(*engine, at_most(limit, kMaxCoordinate));
  if (!repeat) return std::nullopt;
  return FirstRepeat{{repeat->after, repeat->period}, engine->snapshot()};
}

std::optional<Repeat> find_repeat(const Frame& start, const Integer& limit,
                                  const Resources& resources) {
  const auto found =
      stoppable(resources, [&] { return find_first_repeat(start, limit, resources); });
  return found ? std::optional(found->repeat) : std::nullopt;
}

std::optional<Repeat> find_repeat_on_board(const Frame& start, const Integer& limit,
                                           const Resources& resources) {
  constexpr int kLeastCells = 100'000;
  constexpr int kLargeArea = 1 << 20;
  const Size size = start.topology.size();
  const bool has_objects = is_plain_life_like(start.rule);
  if (start.topology.is_finite() || (size == Size{} && has_objects))
    return find_repeat(start, limit, resources);
  const auto area_of = [](const Box& box) -> Integer { return box.width * box.height; };
  const Box box = start.pattern.bounds().value_or(Box{});
  const Integer width = std::max(size.width, size.height);
  const Integer most_area = 4 * area_of(box) + kLargeArea;
  const Integer most_cells =
      4 * width * (width + std::max(box.width, box.height)) + std::max<Integer>(kLeastCells, limit);
  return first_repeat(start, limit, resources, [&](Simulation& run) {
    return (width > 0 && run.population() > most_cells) ||
           (!has_objects && area_of(run.bounds().value_or(Box{})) > most_area);
  });
}

}  // namespace life
