// The isotropic rules in which a pattern runs as it does: those that agree on every neighbourhood
// that it ever shows.
#include "analysis/analysis.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

/// Gathers the neighbourhoods of a run, a generation at a time.
class NeighbourhoodLog {
 public:
  explicit NeighbourhoodLog(const Frame& start)
      : topology_(start.topology),
        origin_{topology_.size().width == 0 ? corner_of(start.pattern).x : Integer(0),
                topology_.size().height == 0 ? corner_of(start.pattern).y : Integer(0)} {
    const Box board = box_of(topology_.size());
    const bool may_be_full =
        topology_.is_finite() && board.width * board.height <= 9 * start.pattern.population();
    seen[0] = !may_be_full;
    if (!may_be_full) return;
    const auto rows = rows_from(start.pattern, origin_);
    for (Cell at; at.y < board.height; ++at.y) {
      for (at.x = 0; at.x < board.width; ++at.x) note(*rows, at);
    }
  }

  /// Only where the cells differ from those of two generations ago can there be anything new.
  void add(const Pattern& cells) {
    const Cells changed = list_cells(cells ^ earlier_.value_or(last_.value_or(Pattern())), origin_);
    const auto rows = rows_from(cells, origin_);
    for (const Cell& cell : changed) {
      for (int place = 0; place < 9; ++place) {
        if (const auto near = topology_.resolve({cell.x + place % 3 - 1, cell.y + place / 3 - 1}))
          note(*rows, *near);
      }
    }
    earlier_ = std::exchange(last_, cells);
  }

  Rule::Table seen;

 private:
  void note(const BitRows& rows, Cell site) {
    const auto three_from = [&](Cell first) {
      std::uint64_t word = 0;
      rows.copy_row(first.y, first.x, {&word, 1});
      return static_cast<unsigned>(word & 7U);
    };
    const auto is_plain = [&](Cell cell) { return topology_.resolve(cell) == cell; };
    const bool is_inside = is_plain({site.x - 1, site.y - 1}) && is_plain({site.x + 1, site.y + 1});
    // This mirrors the neighbourhood, which an isotropic rule cannot tell.
    unsigned index = 0;
    for (std::int64_t y = site.y - 1; y <= site.y + 1; ++y) {
      index = index << 3U | (is_inside ? three_from({site.x - 1, y}) : 0);
      for (unsigned i = 0; i < 3 && !is_inside; ++i) {
        if (const auto cell = topology_.resolve({site.x - 1 + i, y}))
          index |= (three_from(*cell) & 1U) << i;
      }
    }
    seen[index] = true;
    stop_point(8);
  }

  Topology topology_;
  Point origin_;
  std::optional<Pattern> last_;
  std::optional<Pattern> earlier_;
};

Rule::Table with_all_orientations(const Rule::Table& some) {
  Rule::Table all;
  for (unsigned index = 0; index < neighbourhood::kCount; ++index) {
    for (unsigned turned = index, turn = 0; turn < 8 && some[index]; ++turn) {
      turned = turn % 2 == 0 ? neighbourhood::mirrored(turned) : neighbourhood::transposed(turned);
      all[turned] = true;
    }
  }
  return all;
}

}  // namespace

std::optional<RuleBounds> find_rule_range(Analysis& analysis, const Identity& identity) {
  const Frame& start = analysis.start;
  const Rule::Table& table = start.rule.table();
  if (!identity.period || !start.rule.is_life_like() || !neighbourhood::is_isotropic(table) ||
      least_step(start) > 1)
    return std::nullopt;
  const Integer generations = analysis.emitter_horizon.value_or(*identity.period);
  NeighbourhoodLog log(start);
  Simulation simulation(start, analysis.resources);
  for (Integer age = 0; age < generations; ++age) {
    if (age > 0) advance_fully(simulation, 1);
    log.add(simulation.frame().pattern);
  }
  const Rule::Table used = with_all_orientations(log.seen);
  return RuleBounds{Rule(table & used), Rule(table | ~used)};
}

std::optional<RuleBounds> find_rule_range(const Frame& start, const Integer& limit,
                                          const Resources& resources) {
  Analysis analysis(start, limit, resources);
  return stoppable(resources, [&] { return find_rule_range(analysis, identify(analysis)); });
}

}  // namespace life
