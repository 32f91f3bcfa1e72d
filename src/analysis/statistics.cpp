#include <algorithm>
#include <map>

#include "analysis/analysis.hpp"
#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "formats/apgcode.hpp"
#include "life/analysis.hpp"
#include "pattern/boxes.hpp"
#include "pattern/transforms.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

constexpr Symmetry kHalfTurn{-1, 0, 0, -1};
constexpr Symmetry kQuarterTurn{0, -1, 1, 0};
constexpr std::array<Symmetry, 2> kMirrors{{{-1, 0, 0, 1}, {1, 0, 0, -1}}};
constexpr std::array<Symmetry, 2> kDiagonals{{{0, 1, 1, 0}, {0, -1, -1, 0}}};

bool is_image(const Pattern& pattern, const Symmetry& map, const Pattern& other) {
  return displacement_between(mapped(pattern, map), other, {}).has_value();
}

/// In Catagolue's names, whose last digit is the number of cells around the centre.
std::string symmetry_of(const Pattern& pattern) {
  const Box box = pattern.bounds().value();
  const auto has = [&](const Symmetry& map) { return is_image(pattern, map, pattern); };
  const int across = box.width % 2 == 0 ? 2 : 1;
  const int down = box.height % 2 == 0 ? 2 : 1;
  const auto mirrors = std::ranges::count_if(kMirrors, has);
  const auto diagonals = std::ranges::count_if(kDiagonals, has);
  if (mirrors == 2) return formatted("{}{}", diagonals == 2 ? "D8_" : "D4_+", across * down);
  if (diagonals == 2) return formatted("D4_x{}", across * down);
  if (mirrors == 1) return formatted("D2_+{}", has(kMirrors[0]) ? across : down);
  if (diagonals == 1) return "D2_x";
  return has(kHalfTurn) ? formatted("C{}_{}", has(kQuarterTurn) ? 4 : 2, across * down) : "C1";
}

void note_population(const Integer& population, Statistics& figures) {
  figures.min_population = std::min(figures.min_population.value_or(population), population);
  figures.max_population = std::max(figures.max_population.value_or(population), population);
}

void measure_cycle(const Frame& start, const Identity& identity, const Resources& resources,
                   Statistics& figures) {
  const Integer& period = identity.period.value();
  const int step = least_step(start);
  const bool stays = identity.displacement == Point{};
  Simulation simulation(start, resources);
  Pattern before = start.pattern;
  Pattern rotor;
  Integer changes = 0;
  for (Integer age = step; age <= period; age += step) {
    advance_fully(simulation, step);
    const Pattern& now = simulation.frame().pattern;
    const Pattern changed = now ^ before;
    changes += changed.population();
    if (stays) rotor = rotor | changed;
    note_population(now.population(), figures);
    const auto shows_start = [&](const Symmetry& map) { return is_image(start.pattern, map, now); };
    if (!figures.mod && period % age == 0 &&
        (age == period ||
         std::ranges::any_of(std::array{kHalfTurn, kQuarterTurn, Symmetry{0, 1, -1, 0}, kMirrors[0],
                                        kMirrors[1], kDiagonals[0], kDiagonals[1]},
                             shows_start)))
      figures.mod = age;
    before = now;
  }
  if (step > 1 || identity.kind == Identity::Kind::still_life) return;
  figures.heat = changes.get_d() / period.get_d();
  if (!stays) return;
  figures.rotor = rotor.population();
  figures.stator = start.pattern.without(rotor).population();
  figures.volatility = figures.rotor->get_d() / (figures.rotor->get_d() + figures.stator->get_d());
}

/// The first generation, from `least` on, at which the pattern is already its final objects.
std::optional<Integer> find_settling(Analysis& analysis, Integer least) {
  const Frame& start = analysis.start;
  if (start.topology != Topology() || !is_plain_life_like(start.rule) ||
      !analysis.settler().run_until(analysis.limit)) {
    const std::optional<Repeat>& repeat = analysis.repeat();
    return repeat ? std::optional<Integer>(repeat->after - repeat->period) : std::nullopt;
  }
  Settler& settler = analysis.settler();
  const Point origin = corner_of(settler.frame().pattern);
  std::map<std::array<std::int64_t, 3>, Cells> fleets;
  for (const Group& group : settler.groups()) {
    const Motion& motion = *group.behaviour;
    Cells& cells = fleets[{motion.period, motion.displacement.x, motion.displacement.y}];
    cells.insert(cells.end(), group.cells.begin(), group.cells.end());
  }
  const Integer end = settler.generation() - start.generation;
  // Periodic objects can be run backwards: on to the same phase, and then moved back.
  const auto is_settled_at = [&](const Integer& age) {
    Pattern objects;
    for (const auto& [motion, cells] : fleets) {
      const Integer periods = (end - age) / motion[0] + 1;
      objects =
          objects | advance(bare_frame(Pattern(cells), start.rule),
                            periods * motion[0] - (end - age), analysis.resources)
                        .pattern.moved(origin - Point{periods * motion[1], periods * motion[2]});
    }
    return objects == advance(start, age, analysis.resources).pattern;
  };
  for (Integer most = end; least < most;) {
    const Integer middle = (least + most) / 2;
    if (is_settled_at(middle)) {
      most = middle;
    } else {
      least = middle + 1;
    }
  }
  return least;
}

double mean_population(const std::string& apgcode, const Rule& rule, const Resources& resources) {
  const std::int64_t period = apgcode[1] == 's' ? 1 : std::stoll(apgcode.substr(2));
  auto next = populations_from(bare_frame(decode_apgcode(apgcode), rule), resources);
  Integer sum = 0;
  for (std::int64_t age = 0; age < period; ++age) sum += next();
  return sum.get_d() / static_cast<double>(period);
}

/// Whether much of a large box is in turmoil, which no engine can run for long.
bool is_boiling(const Frame& frame, const Resources& resources) {
  constexpr int kLeastCells = 500'000;
  const Box box = frame.pattern.bounds().value_or(Box{});
  const Integer least = std::max<Integer>(kLeastCells, box.width * box.height / 20);
  return frame.pattern.population() > least &&
         (frame.pattern ^ advance(frame, 2, resources).pattern).population() > least;
}

/// The rate is taken over the second half of the run, which ends early for a pattern that explodes.
void measure_growth(const Frame& start, const Integer& limit, const Resources& resources,
                    Statistics& figures) {
  const Integer most_cells =
      4 * start.pattern.population() + (start.rule.is_life_like() ? 5'000'000 : 100'000);
  const Integer end = limit - limit % least_step(start);
  Simulation simulation(start, resources);
  simulation.expect(end);
  Integer age = 0;
  for (unsigned halvings = bit_length(end);
       halvings-- > 0 && simulation.population() <= most_cells;) {
    const Integer part = (end >> halvings) / least_step(start) * least_step(start) - age;
    if (part == 0) continue;
    const Integer before = simulation.population();
    if (before > 4 * start.pattern.population() && is_boiling(simulation.frame(), resources)) break;
    advance_fully(simulation, part);
    age += part;
    figures.growth = Integer(simulation.population() - before).get_d() / part.get_d();
  }
  figures.last_population = simulation.population();
}

}  // namespace

Statistics measure(Analysis& analysis, const Identity& identity) {
  const Frame& start = analysis.start;
  const Resources& resources = analysis.resources;

  Statistics figures;
  if (!start.pattern.empty()) figures.symmetry = symmetry_of(start.pattern);
  if (!identity.emits.empty()) {
    // An object may have another population in each phase, so each counts by its mean.
    double cells = 0;
    for (const auto& [apgcode, count] : identity.emits)
      cells += count.get_d() * mean_population(apgcode, start.rule, resources);
    figures.growth = cells / identity.period.value().get_d();
  } else if (identity.period) {
    measure_cycle(start, identity, resources, figures);
  } else if (identity.lifespan) {
    figures.settled = identity.kind == Identity::Kind::dies
                          ? identity.lifespan
                          : find_settling(analysis, *identity.lifespan);
    auto next = populations_from(start, resources);
    const Integer end = figures.settled.value_or(*identity.lifespan);
    for (Integer age = 0; age <= end; age += least_step(start)) note_population(next(), figures);
  } else {
    measure_growth(start, analysis.limit, resources, figures);
  }
  return figures;
}

}  // namespace life
