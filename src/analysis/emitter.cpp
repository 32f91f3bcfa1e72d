#include "analysis/emitter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/ash.hpp"
#include "analysis/periods.hpp"
#include "analysis/settler.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

using Counts = std::map<std::string, Integer>;

/// A box that moves in a straight line, as seen from the core.
struct Track {
  std::array<double, 2> low;
  std::array<double, 2> high;
  std::array<double, 2> velocity;

  [[nodiscard]] Track after(double generations) const {
    return {{low[0] + velocity[0] * generations, low[1] + velocity[1] * generations},
            {high[0] + velocity[0] * generations, high[1] + velocity[1] * generations},
            velocity};
  }
};

struct Tracks {
  std::vector<Track> streams;  ///< of what is emitted, each the way of endless copies
  std::vector<Track> singles;
};

/// Whether the ground that two tracks will ever cover stays out of touching distance. Both are
/// convex, so it does if a line parts them: one along an axis, or along either track.
bool stay_apart(const Track& a, const Track& b) {
  constexpr double kTouching = 3;
  constexpr double kRounding = 1e-12;
  stop_point(4);
  const auto furthest = [](const Track& track, double x, double y) {
    if (x * track.velocity[0] + y * track.velocity[1] > kRounding)
      return std::numeric_limits<double>::infinity();
    return x * (x > 0 ? track.high : track.low)[0] + y * (y > 0 ? track.high : track.low)[1];
  };
  for (const auto& [x, y] : {std::array{1.0, 0.0},
                             {0.0, 1.0},
                             {a.velocity[1], -a.velocity[0]},
                             {b.velocity[1], -b.velocity[0]}}) {
    for (const double sign : {1.0, -1.0}) {
      if (furthest(a, sign * x, sign * y) + furthest(b, -sign * x, -sign * y) +
              kTouching * (std::abs(x) + std::abs(y)) <
          0)
        return true;
    }
  }
  return false;
}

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
    if (!find_core()) return std::nullopt;
    const Pattern rest = now_.without(core_);
    const auto emitted = groups_of(emitted_);
    const auto others = emitted ? groups_of(rest) : std::nullopt;
    if (!emitted || !others) return std::nullopt;

    // What is emitted counts from the core's next place, and so lags the rest by one period.
    Tracks tracks;
    for (const Group& group : *emitted) tracks.streams.push_back(track_of(group, displacement_));
    for (const Group& group : *others) tracks.singles.push_back(track_of(group, {}));
    const Track core = core_track();
    std::int64_t periods = 1;
    while (!are_clear(tracks, core, static_cast<double>(periods * period_))) {
      periods *= 2;
      if (periods * period_ > most_generations) return std::nullopt;
    }
    periods *= 4;

    const Pattern left = later(rest, periods) | all_emitted(periods);
    const Pattern moved_core = core_.moved(move(periods));
    if (later(now_, periods) != (left | moved_core) || left.without(moved_core) != left)
      return std::nullopt;
    const auto all = groups_of(left, false);
    Emitter emitter{period_, displacement_, count_objects(*emitted)};
    Counts expected = count_objects(*others);
    for (const auto& [apgcode, count] : emitter.emits) expected[apgcode] += periods * count;
    if (!all || count_objects(*all) != expected || !never_meet(*all)) return std::nullopt;
    emitter.leaves_debris = std::ranges::any_of(
        *emitted, [](const Group& group) { return group.behaviour->displacement == Cell{}; });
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
    const Resources small = for_objects(resources_);
    Counts counts;
    for (const Group& group : groups) {
      for (const AshObject& object : classifier_.objects_in(group.cells, *group.behaviour, small))
        ++counts[object.apgcode];
    }
    return counts;
  }

  /// Drops the clusters that do not come back, until all that is left does.
  bool find_core() {
    constexpr int kMostRounds = 12;
    core_ = now_;
    for (int round = 0; round < kMostRounds && !core_.empty(); ++round) {
      const Pattern next = later(core_, 1);
      const Cells lost = list_cells(core_.without(next.moved(move(-1))));
      if (lost.empty()) {
        emitted_ = next.without(core_.moved(move(1)));
        return !emitted_.empty();
      }
      Cells dropped;
      for (const Cells& cluster : clusters_of(list_cells(core_), 2)) {
        if (std::ranges::any_of(cluster, [&](const Cell& cell) {
              return std::ranges::binary_search(lost, cell, reads_before);
            }))
          dropped.insert(dropped.end(), cluster.begin(), cluster.end());
      }
      core_ = core_.without(Pattern(std::move(dropped)));
    }
    return false;
  }

  /// None unless all are periodic. A long row of large ships has as many restless parts as chaos
  /// has, so the search gives up early only on cells that are `in_doubt`.
  std::optional<std::vector<Group>> groups_of(const Pattern& cells, bool in_doubt = true) {
    constexpr Effort kQuick{30, 8};
    constexpr Effort kThorough{512, 32};  // a Cordership has a period of 96, and wide gaps
    if (cells.empty()) return std::vector<Group>();
    for (const Effort effort : {kQuick, kThorough}) {
      std::vector<Group> groups =
          find_groups(list_cells(cells), classifier_, effort,
                      in_doubt ? Restless::few : Restless::keep, for_objects(resources_));
      if (!groups.empty() && std::ranges::all_of(groups, [](const Group& group) {
            return group.behaviour != nullptr;
          }))
        return groups;
    }
    return std::nullopt;
  }

  [[nodiscard]] Track track_of(const Group& group, Cell origin) const {
    const Extent box = comoving_box(group);
    const Behaviour& own = *group.behaviour;
    const auto relative = [&](std::int64_t its, std::int64_t ours) {
      return static_cast<double>(its * period_ - ours * own.period) /
             static_cast<double>(own.period * period_);
    };
    return {{static_cast<double>(box.left - origin.x), static_cast<double>(box.top - origin.y)},
            {static_cast<double>(box.right - 1 - origin.x),
             static_cast<double>(box.bottom - 1 - origin.y)},
            {relative(own.displacement.x, displacement_.x),
             relative(own.displacement.y, displacement_.y)}};
  }

  /// A box that holds the core all through a period. Between looks, nothing outruns light.
  [[nodiscard]] Track core_track() const {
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
    const auto margin = static_cast<double>(2 * stride + 1);
    return {
        {all.x.get_d() - margin, all.y.get_d() - margin},
        {all.x.get_d() + all.width.get_d() + margin, all.y.get_d() + all.height.get_d() + margin},
        {}};
  }

  /// Whether nothing can meet after this many generations. The singles are left to `never_meet`.
  [[nodiscard]] bool are_clear(const Tracks& tracks, const Track& core, double generations) const {
    for (const Track& track : tracks.streams) {
      const Track ahead = track.after(generations);
      const auto misses = [&](const Track& other) {
        return other.velocity == track.velocity || stay_apart(ahead, other);
      };
      if (!stay_apart(ahead, core) || !std::ranges::all_of(tracks.streams, misses)) return false;
    }
    for (const Track& single : tracks.singles) {
      const Track ahead = single.after(generations);
      // To one who flies with a stream, it is a line from its first copy back through the core.
      const auto misses = [&](const Track& stream) {
        Track line = stream.after(generations - static_cast<double>(period_));
        line.velocity = {-stream.velocity[0], -stream.velocity[1]};
        return stream.velocity == single.velocity ||
               stay_apart({ahead.low,
                           ahead.high,
                           {single.velocity[0] - stream.velocity[0],
                            single.velocity[1] - stream.velocity[1]}},
                          line);
      };
      if (!stay_apart(ahead, core) || !std::ranges::all_of(tracks.streams, misses)) return false;
    }
    return true;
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

std::optional<Emitter> prove_emitter(const Frame& now, std::int64_t period, Cell displacement,
                                     std::int64_t most_generations, Classifier& classifier,
                                     const Resources& resources) {
  return EmitterProof(now, period, displacement, classifier, resources).prove(most_generations);
}

}  // namespace life
