#include "analysis/linear_growth.hpp"

#include <md5.h>

#include <numeric>

#include "analysis/growth_watcher.hpp"
#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

/// The least divisor `d` of `whole` for which `holds(t, d)` at every `t` below `whole`.
template <class Test>
std::size_t least_divisor(std::size_t whole, const Test& holds) {
  for (std::size_t divisor = 1; divisor < whole; ++divisor) {
    std::size_t t = 0;
    while (whole % divisor == 0 && t < whole && holds(t, divisor)) ++t;
    if (t == whole) return divisor;
  }
  return whole;
}

/// For a frame whose population gains the same in every `period` that begins at one phase.
std::string linear_code(const Frame& frame, std::size_t period, const Resources& resources) {
  std::vector<Integer> populations(3 * period);
  auto next = populations_from(frame, resources);
  for (Integer& population : populations) population = next();
  const auto gain = [&](std::size_t t, std::size_t span) -> Integer {
    return populations[t + span] - populations[t];
  };
  const std::size_t p = least_divisor(period, [&](std::size_t t, std::size_t span) {
    return gain(t, span) == gain(t + span, span);
  });
  const std::size_t q = least_divisor(
      p, [&](std::size_t t, std::size_t span) { return gain(t, p) == gain(t + span, p); });
  std::array<Integer, 3> moments;
  for (std::size_t t = 0; t < p; ++t) {
    Integer power = 1;
    for (Integer& moment : moments) moment += power *= gain(t, q);
  }
  const std::string text = formatted("{}#{}", moments[1], moments[2]);
  std::array<char, MD5_DIGEST_STRING_LENGTH> digest{};
  MD5Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), digest.data());
  return formatted("yl{}_{}_{}_{}", p, q, moments[0], digest.data());
}

/// All the engines that have one velocity, and their trails.
struct Fleet {
  Cell displacement;
  Pattern core;
  std::vector<Pattern> emitters = {};  ///< the parts of the core that grow
  Pattern engines = {};                ///< the cells that are not periodic alone
  std::vector<Path> future = {};       ///< all that they have yet to make lies among these
};

/// One try, at one generation and with one period.
class GrowthProof {
 public:
  GrowthProof(const Frame& now, std::int64_t period, Classifier& classifier,
              const Resources& resources)
      : rule_(now.rule),
        now_(now.pattern.moved(Point{} - corner_of(now.pattern))),
        period_(period),
        classifier_(classifier),
        resources_(resources),
        growth_{{}, {}, corner_of(now.pattern), now.generation} {}

  std::optional<LinearGrowth> prove(Cells moves, std::int64_t most_generations) {
    // What stands still comes last, since every trail of debris would join it.
    std::ranges::stable_sort(moves, {}, [](Cell move) { return move == Cell{}; });
    Pattern rest = now_;
    for (const Cell& move : moves) {
      if (auto fleet = find_fleet(rest, move)) {
        for (const Pattern& emitter : fleet->emitters) rest = rest.without(emitter);
        fleets_.push_back(std::move(*fleet));
      }
    }
    auto others = fleets_.empty() ? std::nullopt : periodic_groups(rest, classifier_);
    if (!others || (fleets_.size() > 1 && !fleets_stay_apart())) return std::nullopt;

    // To each fleet, the trails of the others are only more periodic groups.
    for (const Fleet& fleet : fleets_) {
      Pattern alone = now_;
      for (const Fleet& other : fleets_)
        alone = &other == &fleet ? alone : alone.without(other.engines);
      const auto proved = prove_emitter(bare_frame(alone, rule_), period_, fleet.displacement,
                                        most_generations, classifier_, resources_);
      if (!proved) return std::nullopt;
      for (const Pattern& emitter : fleet.emitters) name(emitter, proved->population_period);
    }
    growth_.others = std::move(*others);
    return std::move(growth_);
  }

 private:
  [[nodiscard]] Simulation run_of(const Pattern& cells) const {
    return Simulation(bare_frame(cells, rule_), resources_);
  }
  [[nodiscard]] Point back_to_start(Cell displacement, std::int64_t age) const {
    return {-age * displacement.x / period_, -age * displacement.y / period_};
  }

  /// To one who flies with it, an engine and its trail cover one patch of ground in a period. So do
  /// the ships and still lifes that only keep it company, but those do not grow.
  [[nodiscard]] std::optional<Fleet> find_fleet(const Pattern& cells, Cell move) const {
    const auto core = find_core(bare_frame(cells, rule_), period_, move, resources_);
    if (!core) return std::nullopt;
    Pattern ground;
    Simulation run = run_of(core->cells);
    for (std::int64_t age = 0; age <= period_; ++age) {
      if (age > 0) advance_fully(run, 1);
      ground = ground | run.frame().pattern.moved(back_to_start(move, age));
    }
    const Pattern emitted = core->emitted.moved(back_to_start(move, period_));
    Fleet fleet{move, {}};
    for (Cells& cluster : clusters_of(list_cells(ground), kTouching)) {
      const Pattern patch(std::move(cluster));
      if (patch.without(emitted) == patch) continue;
      fleet.core =
          fleet.core | fleet.emitters.emplace_back(patch.without(patch.without(core->cells)));
    }
    return fleet;
  }

  /// Finds the engines, and where the core differs from what its trail would do alone.
  bool find_source(Fleet& fleet) const {
    Cells trail;
    for (const Group& group :
         find_groups(list_cells(fleet.core), classifier_, kUsualTrail, Restless::keep)) {
      if (group.behaviour) trail.insert(trail.end(), group.cells.begin(), group.cells.end());
    }
    fleet.engines = fleet.core.without(Pattern(trail));
    Extent source = kNoExtent;
    Simulation whole = run_of(fleet.core);
    Simulation left = run_of(Pattern(std::move(trail)));
    for (std::int64_t age = 0; age <= period_; ++age) {
      for (Simulation* const run : {&whole, &left}) advance_fully(*run, age > 0 ? 1 : 0);
      const Pattern made = whole.frame().pattern ^ left.frame().pattern;
      source.take_in(extent_of(list_cells(made.moved(back_to_start(fleet.displacement, age)))));
    }
    const Point move{fleet.displacement.x, fleet.displacement.y};
    const auto emitted =
        periodic_groups(whole.frame().pattern.without(fleet.core.moved(move)), classifier_);
    if (!emitted) return false;
    fleet.future = {{source, fleet.displacement, period_}};
    for (const Group& group : *emitted) {
      const Path own = path_of(group);
      fleet.future.push_back({source.padded(std::max(own.box.width(), own.box.height())),
                              own.displacement, own.period});
    }
    return true;
  }

  bool fleets_stay_apart() {
    for (auto fleet = fleets_.begin(); fleet != fleets_.end(); ++fleet) {
      const auto is_apart = [&](const Fleet& other) {
        return line_separates(fleet->future, other.future);
      };
      if (!find_source(*fleet) || !std::all_of(fleets_.begin(), fleet, is_apart)) return false;
    }
    return true;
  }

  void name(const Pattern& emitter, std::int64_t period) {
    growth_.emitters.push_back(
        {linear_code(bare_frame(emitter, rule_), static_cast<std::size_t>(period), resources_),
         to_cell(corner_of(emitter)).value()});
  }

  Rule rule_;
  Pattern now_;
  std::int64_t period_;
  Classifier& classifier_;
  const Resources& resources_;
  std::vector<Fleet> fleets_;
  LinearGrowth growth_;
};

}  // namespace

std::optional<LinearGrowth> find_linear_growth(const Frame& start, const Integer& limit,
                                               Classifier& classifier, const Resources& resources) {
  // Enough for engines that fly in eight directions, and the ships that they send.
  constexpr std::size_t kMostMoves = 16;
  std::optional<LinearGrowth> growth;
  GrowthWatcher watcher(start, resources, classifier);
  watcher.watch(limit, [&](std::int64_t period) {
    growth = GrowthProof(watcher.frame(), period, classifier, resources)
                 .prove(watcher.likely_moves(period, kMostMoves), watcher.longest_proof(period));
    return growth.has_value();
  });
  return growth;
}

}  // namespace life
