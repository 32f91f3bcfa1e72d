#include "analysis/emitter.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/periods.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

using Counts = std::map<std::string, Integer>;

class EmitterProof {
 public:
  EmitterProof(const Frame& now, std::int64_t period, Cell displacement, Classifier& classifier,
               const Resources& resources)
      : rule_(now.rule),
        now_(now.pattern.moved(Point{} - now.pattern.bounds().value().corner())),
        period_(period),
        displacement_(displacement),
        classifier_(classifier),
        resources_(resources) {}

  std::optional<Emitter> prove(std::int64_t most_generations) {
    const auto found = find_core(bare_frame(now_, rule_), period_, displacement_, resources_);
    if (!found) return std::nullopt;
    core_ = found->cells;
    emitted_ = found->emitted;
    const Pattern rest = now_.without(core_);
    const auto emitted = periodic_groups(emitted_, classifier_);
    const auto others = emitted ? periodic_groups(rest, classifier_) : std::nullopt;
    if (!emitted || !others) return std::nullopt;

    const Path core = core_path();
    std::int64_t periods = 1;
    while (!are_clear(*emitted, *others, core, periods * period_)) {
      periods *= 2;
      if (periods * period_ > most_generations) return std::nullopt;
    }
    periods *= 4;

    const Pattern left = later(rest, periods) | all_emitted(periods);
    const Pattern moved_core = core_.moved(move(periods));
    if (later(now_, periods) != (left | moved_core) || left.without(moved_core) != left)
      return std::nullopt;
    const auto all = periodic_groups(left, classifier_, false);
    Emitter emitter{period_, displacement_, count_objects(*emitted)};
    Counts expected = count_objects(*others);
    for (const auto& [apgcode, count] : emitter.emits) expected[apgcode] += periods * count;
    if (!all || count_objects(*all) != expected || !never_meet(*all)) return std::nullopt;
    emitter.leaves_debris = std::ranges::any_of(
        *emitted, [](const Group& group) { return group.behaviour->displacement == Cell{}; });
    std::int64_t longest = 1;
    for (const Group& group : *all) longest = std::max(longest, group.behaviour->period);
    emitter.horizon = periods * period_ + longest;
    emitter.population_period = period_;
    for (const Group& group : *emitted)
      emitter.population_period = std::lcm(emitter.population_period, group.behaviour->period);
    return emitter;
  }

 private:
  [[nodiscard]] Point move(std::int64_t periods) const {
    return {Integer(periods) * displacement_.x, Integer(periods) * displacement_.y};
  }
  [[nodiscard]] Pattern later(const Pattern& cells, std::int64_t periods) const {
    return advance(bare_frame(cells, rule_), periods * period_, resources_).pattern;
  }

  [[nodiscard]] Counts count_objects(const std::vector<Group>& groups) const {
    Counts counts;
    for (const Group& group : groups) {
      for (const AshObject& object : classifier_.objects_in(group.cells, *group.behaviour))
        ++counts[object.apgcode];
    }
    return counts;
  }

  /// A box that holds the core all through a period. Between looks, nothing outruns light.
  [[nodiscard]] Path core_path() const {
    const std::int64_t stride = period_ / 16 + 1;
    Simulation simulation(bare_frame(core_, rule_), resources_);
    Box all = core_.bounds().value();
    for (std::int64_t age = 0; age < period_; age += stride) {
      Box box = simulation.bounds().value();
      box.x -= age * displacement_.x / period_;
      box.y -= age * displacement_.y / period_;
      all = enclose(all, box);
      advance_fully(simulation, stride);
    }
    const Extent box{all.x.get_si(), all.y.get_si(), all.x.get_si() + all.width.get_si() + 1,
                     all.y.get_si() + all.height.get_si() + 1};
    return {box.padded(2 * stride + 1), displacement_, period_};
  }

  /// Whether nothing can meet after this many generations. Each emitted group leads a stream of
  /// endless copies. The singles are left to `never_meet`.
  [[nodiscard]] bool are_clear(const std::vector<Group>& emitted, const std::vector<Group>& singles,
                               const Path& core, std::int64_t generations) const {
    // Paths are as seen from the core. What is emitted counts from the core's next place, and so
    // lags the rest by one period.
    std::vector<Path> streams;
    for (const Group& group : emitted) {
      Path& stream = streams.emplace_back(path_of(group).seen_from(core));
      stream.box = stream.box.moved({-displacement_.x, -displacement_.y});
    }
    const auto is_clear = [&](const Path& path, const auto& crosses) {
      stop_point(4 * streams.size());
      return !tracks_touch(path.after(generations), core.seen_from(core)) &&
             std::ranges::none_of(streams, [&](const Path& stream) {
               return !have_same_velocity(path, stream) && crosses(stream);
             });
    };
    const auto is_stream_clear = [&](const Path& own) {
      return is_clear(
          own, [&](const Path& stream) { return tracks_touch(own.after(generations), stream); });
    };
    const auto is_single_clear = [&](const Group& group) {
      const Path own = path_of(group).seen_from(core);
      return is_clear(own, [&](const Path& stream) {
        // One that lies in a stream's own lane is safe if it flees the core and all the copies.
        const std::array copies{core.seen_from(core), stream.after(generations),
                                stream.after(generations + stream.period)};
        const std::array single{own.after(generations), own.after(generations + own.period)};
        // To one who flies with a stream, it is a line from its first copy back through the core.
        return !line_separates(single, copies) &&
               tracks_touch(own.seen_from(stream).after(generations),
                            {stream.after(-period_).box,
                             {-stream.displacement.x, -stream.displacement.y},
                             1});
      });
    };
    return std::ranges::all_of(streams, is_stream_clear) &&
           std::ranges::all_of(singles, is_single_clear);
  }

  /// All that the core emits in a number of periods, which is a power of two.
  [[nodiscard]] Pattern all_emitted(std::int64_t periods) const {
    Pattern cells = emitted_;
    for (std::int64_t done = 1; done < periods; done *= 2)
      cells = later(cells, done) | cells.moved(move(done));
    return cells;
  }

  Rule rule_;
  Pattern now_;
  std::int64_t period_;
  Cell displacement_;
  Classifier& classifier_;
  const Resources& resources_;
  Pattern core_;
  Pattern emitted_;  // by the core alone in one period
};

}  // namespace

/// Drops the clusters that do not come back, until all that is left does.
std::optional<EmitterCore> find_core(const Frame& now, std::int64_t period, Cell displacement,
                                     const Resources& resources) {
  // A trail that leads to no engine loses a piece in each period, so later rounds take many at
  // once.
  constexpr int kSingleRounds = 12;
  constexpr int kMostRounds = 26;
  Pattern core = now.pattern;
  std::int64_t periods = 1;
  std::size_t last_lost = 0;
  for (int round = 0; round < kMostRounds && !core.empty(); ++round) {
    const Point move{periods * displacement.x, periods * displacement.y};
    const Pattern next = advance(bare_frame(core, now.rule), periods * period, resources).pattern;
    const Cells lost = list_cells(core.without(next.moved(Point{} - move)));
    if (lost.empty() && std::exchange(periods, 1) > 1) continue;
    if (lost.empty()) {
      const Pattern emitted = next.without(core.moved(move));
      return emitted.empty() ? std::nullopt : std::optional(EmitterCore{core, emitted});
    }
    const bool is_steady = std::exchange(last_lost, lost.size()) == lost.size();
    if (round + 1 >= kSingleRounds && periods == 1 && !is_steady) break;
    if (round + 1 >= kSingleRounds) periods *= 2;
    Cells dropped;
    for (const Cells& cluster : clusters_of(list_cells(core), 2)) {
      if (std::ranges::any_of(cluster, [&](const Cell& cell) {
            return std::ranges::binary_search(lost, cell, reads_before);
          }))
        dropped.insert(dropped.end(), cluster.begin(), cluster.end());
    }
    core = core.without(Pattern(std::move(dropped)));
  }
  return std::nullopt;
}

std::optional<std::vector<Group>> periodic_groups(const Pattern& cells, Classifier& classifier,
                                                  bool in_doubt) {
  constexpr Effort kThorough{512, 32};  // a Cordership has a period of 96, and wide gaps
  if (cells.empty()) return std::vector<Group>();
  for (const Effort effort : {kUsualTrail, kThorough}) {
    std::vector<Group> groups = find_groups(list_cells(cells), classifier, effort,
                                            in_doubt ? Restless::few : Restless::keep);
    if (!groups.empty() &&
        std::ranges::all_of(groups, [](const Group& group) { return group.behaviour != nullptr; }))
      return groups;
  }
  return std::nullopt;
}

std::optional<Emitter> prove_emitter(const Frame& now, std::int64_t period, Cell displacement,
                                     std::int64_t most_generations, Classifier& classifier,
                                     const Resources& resources) {
  return EmitterProof(now, period, displacement, classifier, resources).prove(most_generations);
}

}  // namespace life
