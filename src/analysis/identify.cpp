#include <algorithm>
#include <array>

#include "analysis/analysis.hpp"
#include "analysis/growth_watcher.hpp"
#include "analysis/names.hpp"
#include "analysis/periods.hpp"
#include "analysis/phases.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "life/analysis.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

using Kind = Identity::Kind;

/// A list of this many cells, and its groups, still fit a small machine.
constexpr std::int64_t kMostCells = 5'000'000;

std::string describe_speed(const Cycle& cycle) {
  const Integer across = abs(cycle.displacement.x);
  const Integer down = abs(cycle.displacement.y);
  const Integer& longer = std::max(across, down);
  const Integer& shorter = std::min(across, down);
  if (shorter != 0 && shorter != longer)
    return formatted("({},{})c/{} oblique", longer, shorter, cycle.period);
  const Integer common = gcd(longer, cycle.period);
  const Integer cells = longer / common;
  const Integer generations = cycle.period / common;
  return formatted("{}c{} {}", cells == 1 ? "" : cells.get_str(),
                   generations == 1 ? "" : '/' + generations.get_str(),
                   shorter == 0 ? "orthogonal" : "diagonal");
}

Identity recurring(const Cycle& cycle, Kind in_place, Kind moving) {
  const bool moves = cycle.displacement != Point{};
  Identity identity;
  identity.kind = moves ? moving : in_place;
  identity.period = cycle.period;
  identity.displacement = cycle.displacement;
  if (moves) identity.speed = describe_speed(cycle);
  return identity;
}

Identity periodic(Analysis& analysis, const Cycle& cycle) {
  const Frame& start = analysis.start;
  constexpr int kWidestCode = 1 << 20;
  constexpr int kMostCellsInAllPhases = 2'000'000;
  Identity identity =
      recurring(cycle, cycle.period == 1 ? Kind::still_life : Kind::oscillator, Kind::spaceship);

  // A code names an object on the plane, so on a board the pattern must do the same without it.
  const Box box = start.pattern.bounds().value_or(Box{});
  if (!is_plain_life_like(start.rule) || std::max(box.width, box.height) > kWidestCode ||
      start.pattern.population() * cycle.period > kMostCellsInAllPhases) {
    return identity;
  }
  const Frame free = bare_frame(start.pattern, start.rule);
  const Resources& small = analysis.classifier().resources();
  if (start.topology != Topology() &&
      advance(free, cycle.period, small).pattern != start.pattern.moved(cycle.displacement))
    return identity;
  const Motion motion{cycle.period.get_si(), to_cell(cycle.displacement).value()};
  identity.apgcode =
      Phases::of({list_cells(start.pattern, box.corner())}, start.rule, motion, small)
          .apgcode(start.rule, start.rule.symmetries());
  identity.name = common_name(identity.apgcode, start.rule);
  return identity;
}

Identity emitting(Emitter emitter) {
  Identity identity = recurring({emitter.period, {emitter.displacement.x, emitter.displacement.y}},
                                Kind::gun, emitter.leaves_debris ? Kind::puffer : Kind::rake);
  identity.emits = std::move(emitter.emits);
  return identity;
}

/// How many generations, of `length` from `from`, pass until the last whose population differs from
/// the one a period later. It is 0 if there is none.
std::uint64_t restless_part(const Frame& from, std::uint64_t length, const Integer& period,
                            const Resources& resources) {
  constexpr int kLongestKept = 4096;
  const bool keeps = period <= kLongestKept;
  auto early = populations_from(from, resources);
  auto late = populations_from(advance(from, keeps ? 0 : period, resources), resources);
  std::vector<Integer> kept;
  const auto step = static_cast<std::uint64_t>(least_step(from));
  while (keeps && kept.size() * step < period) kept.push_back(late());
  std::uint64_t restless = 0;
  for (std::uint64_t i = 0; i < length / step; ++i) {
    const Integer now = late();
    if (now != (keeps ? std::exchange(kept[i % kept.size()], now) : early()))
      restless = (i + 1) * step;
  }
  return restless;
}

/// The population is known to have period `period` from `age` on. Looks back, in stretches that
/// double, for the last generation whose population differs from the one a period later.
Integer find_lifespan(const Frame& start, const Integer& age, const Integer& period,
                      const Resources& resources) {
  for (Integer end = age, length = 256; end > 0; end -= length, length *= 2) {
    length = std::min(length, end);
    const std::uint64_t restless =
        restless_part(advance(start, end - length, resources), length.get_ui(), period, resources);
    if (restless > 0) return end - length + restless;
  }
  return 0;
}

Identity settled(const Frame& start, const Integer& age, const Integer& period,
                 const Resources& resources) {
  Identity identity;
  identity.lifespan = find_lifespan(start, age, period, resources);
  const Frame last = advance(start, *identity.lifespan, resources);
  identity.final_population = last.pattern.population();
  identity.kind = last.pattern.empty() && (!start.rule.fills_empty_space() || least_step(start) > 1)
                      ? Kind::dies
                      : Kind::settles;
  return identity;
}

/// For a start whose groups all have `period` as a period: it may be periodic itself.
std::optional<Cycle> cycle_dividing(const Frame& start, Integer period,
                                    const std::vector<Group>& groups, const Resources& resources) {
  const auto move_after = [&](const Integer& generations) {
    return displacement_between(start.pattern, advance(start, generations, resources).pattern,
                                start.topology);
  };
  auto move = move_after(period);
  if (!move) return std::nullopt;
  std::int64_t longest = 1;
  for (const Group& group : groups) longest = std::max(longest, group.behaviour->period);
  for (std::int64_t factor = 2; factor <= longest; ++factor) {
    stop_point(4);
    while (period % factor == 0) {
      const auto sooner = move_after(period / factor);
      if (!sooner) break;
      period /= factor;
      move = sooner;
    }
  }
  return Cycle{period, move.value()};
}

Identity identify_by_repeat(Analysis& analysis) {
  const Frame& start = analysis.start;
  const std::optional<Repeat>& repeat = analysis.repeat();
  if (!repeat) return {};
  if (repeat->after > repeat->period)
    return settled(start, repeat->after - repeat->period, repeat->period, analysis.resources);
  const Pattern later = advance(start, repeat->period, analysis.resources).pattern;
  return periodic(analysis, {repeat->period,
                             displacement_between(start.pattern, later, start.topology).value()});
}

/// A start may grow to four times its size, and a long line may fill its square, and still settle.
Explosion explosion_of(const Frame& start, const Integer& limit) {
  constexpr int kLeastCells = 100'000;
  const Box box = start.pattern.bounds().value();
  const Integer side = std::max(box.width, box.height);
  const Integer fourfold = 4 * start.pattern.population();
  const Integer room = std::max<Integer>({kLeastCells, limit, side * side, fourfold});
  const Integer most = std::max<Integer>(kMostCells, fourfold);
  return {capped(most), capped(std::min(room, most))};
}

/// A soup is seldom periodic or a gun, and if it settles after a change, it is neither.
std::optional<Identity> settle_quickly(Analysis& analysis) {
  constexpr Explosion kLarge{20'000};
  QuickSettler* const settler = analysis.start.seed ? analysis.quick_settler() : nullptr;
  if (settler == nullptr || settler->run(analysis.start.pattern, kLarge, analysis.classifier(),
                                         true) != QuickSettler::Outcome::settled)
    return std::nullopt;
  const auto ending = settler->ending();
  if (!ending) return std::nullopt;
  Identity identity;
  identity.kind = ending->population == 0 ? Kind::dies : Kind::settles;
  identity.lifespan = ending->lifespan;
  identity.final_population = ending->population;
  return identity;
}

Identity identify_on_plane(Analysis& analysis) {
  const Frame& start = analysis.start;
  const Integer& limit = analysis.limit;
  const Resources& resources = analysis.resources;

  constexpr int kFirstReach = 64;
  constexpr int kSmallStart = 256;
  constexpr int kOldSoup = 10'000;

  const Explosion explosion = explosion_of(start, limit);
  // A start may be too large for the settler from the first, and be periodic all the same.
  Settler& settler = analysis.settler({kMostCells, explosion.accelerating_cells});
  GrowthWatcher watcher(start, resources, analysis.classifier());
  const Integer population = start.pattern.population();
  for (Integer reach = std::min<Integer>(kFirstReach, limit);;
       reach = std::min<Integer>(4 * reach, limit)) {
    // A small start has mostly settled long before a search for a long period would end.
    const bool settles_first = population <= kSmallStart && reach > kFirstReach;
    if (settles_first && settler.run_until(reach, reach == limit)) break;
    if (settler.has_exploded() && settler.population() > 4 * population) return {};
    // A soup is seldom periodic or a gun, so those searches wait until it has proved long-lived.
    if (start.seed && settles_first && reach < kOldSoup && reach < limit) continue;
    PopulationLog log(explosion);
    const auto has_exploded = [&](Simulation& run) {
      log.add(capped(run.generation() - start.generation), capped(run.population()));
      return log.has_exploded();
    };
    if (const auto cycle = find_cycle(start, reach, resources, has_exploded))
      return periodic(analysis, *cycle);
    if (log.has_exploded()) return {};
    if (auto emitter = watcher.run_until(reach)) {
      analysis.emitter_horizon = emitter->horizon;
      return emitting(std::move(*emitter));
    }
    if (!settles_first && settler.run_until(reach, reach == limit)) break;
    if (reach < limit) continue;
    // It may still lead into a cycle that is too long or too large to take apart, unless it grows.
    const bool grows = settler.population() > 4 * population + 1000;
    return grows ? Identity{} : identify_by_repeat(analysis);
  }
  Integer period = 1;
  for (const Group& group : settler.groups())
    period = lcm(period, Integer(group.behaviour->period));
  if (const auto cycle = cycle_dividing(start, period, settler.groups(), resources))
    return periodic(analysis, *cycle);
  return settled(start, settler.frame().generation - start.generation, period, resources);
}

}  // namespace

std::string_view kind_name(Kind kind) noexcept {
  constexpr std::array<std::string_view, 9> kNames{"still-life", "oscillator", "spaceship",
                                                   "dies",       "settles",    "unknown",
                                                   "gun",        "puffer",     "rake"};
  return kNames[static_cast<std::size_t>(kind)];
}

Identity identify(Analysis& analysis) {
  const Frame& start = analysis.start;
  if (start.pattern.empty() && !start.rule.fills_empty_space())
    return settled(start, 0, 1, analysis.resources);
  // Without objects, only a repeat of the whole pattern can be shown.
  if (!is_plain_life_like(start.rule) || start.topology != Topology())
    return identify_by_repeat(analysis);
  if (auto identity = settle_quickly(analysis)) return std::move(*identity);
  Identity identity = identify_on_plane(analysis);
  if (identity.name.empty()) identity.name = built_in_name(start);
  return identity;
}

}  // namespace life
