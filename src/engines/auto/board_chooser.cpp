#include "engines/auto/board_chooser.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

// Rough rates are enough: a wrong guess near the crossover costs little either way.
constexpr double kDenseCellsPerSecond = 1e11;
/// Loading and reading the dense board costs about this many generations.
constexpr double kSetUpGenerations = 100;
constexpr double kLeastLead = 0.001;
constexpr double kSmallBoard = 1 << 16;
/// With more states, the plane has no engine that is much cheaper than a board of this many cells.
constexpr double kSmallStateBoard = 1 << 24;
/// A board is crowded if its live rows take more than this share of a full board's bytes.
constexpr double kCrowded = 1.0 / 64;

double area_of(const Topology& topology) {
  return static_cast<double>(topology.size().width) * static_cast<double>(topology.size().height);
}

}  // namespace

BoardChooser::BoardChooser(const Frame& start, EngineSetup setup, PlaneFactory make_plane,
                           const Integer& horizon)
    : board_engine_(board_engine()),
      topology_(start.topology),
      setup_(std::move(setup)),
      dense_seconds_(area_of(topology_) / kDenseCellsPerSecond) {
  const double area = area_of(topology_);
  const bool fits = board_engine_.board_bytes(topology_, start.rule, setup_.threads) <=
                    static_cast<double>(setup_.memory);
  const bool crowded = row_bytes(start.pattern) > kCrowded * area / 8;
  const bool compressed = is_compressed(start.pattern);
  if (!engine_spec(EngineChoice::hashlife).runs(start.rule) ||
      (fits ? crowded || area <= (start.rule.is_life_like() ? kSmallBoard : kSmallStateBoard)
            : crowded && !compressed)) {
    engine_ = board_engine_.for_board(start.pattern, topology_, setup_);
    return;
  }
  engine_ = std::make_unique<EdgeEngine>(start.pattern, topology_, std::move(make_plane), horizon);
  may_switch_ = fits;
  lead_ = kLeastLead + kSetUpGenerations * dense_seconds_;
}

Integer BoardChooser::advance(const Integer& generations, const Pulse& pulse) {
  if (!may_switch_) return engine_->advance(generations, pulse);
  const Stopwatch watch(setup_.clock);
  double counted_generations = 0;
  double counted_seconds = 0;
  // The lead is capped, so that an easy start does not excuse a slow end.
  const auto is_ahead = [&](const Integer& done) {
    const double seconds = watch.seconds();
    lead_ += (done.get_d() - counted_generations) * dense_seconds_ - (seconds - counted_seconds);
    lead_ = std::min(lead_, 0.1 + 10 * kSetUpGenerations * dense_seconds_);
    counted_generations = done.get_d();
    counted_seconds = seconds;
    return lead_ > 0;
  };
  bool stopped = false;
  Integer done = engine_->advance(generations, [&](const Integer& so_far) {
    stopped = !pulse(so_far);
    return !stopped && is_ahead(so_far);
  });
  if (stopped || (done == generations && is_ahead(done))) return done;
  engine_ = board_engine_.for_board(engine_->snapshot(), topology_, setup_);
  may_switch_ = false;
  return done + engine_->advance(generations - done,
                                 [&](const Integer& so_far) { return pulse(done + so_far); });
}

}  // namespace life
