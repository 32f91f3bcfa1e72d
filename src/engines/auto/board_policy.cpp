// On a finite board, a crowded or small one goes to the dense engine. A nearly empty one starts on
// the plane engines, and moves to the dense engine if they fall behind it.
#include "engines/auto/supervisor.hpp"
#include "engines/table.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

double area_of(const Topology& topology) {
  return static_cast<double>(topology.size().width) * static_cast<double>(topology.size().height);
}

bool fits_whole(const Frame& start, const EngineSetup& setup) {
  return board_engine().board_bytes(start.topology, start.rule, setup.threads) <=
         static_cast<double>(setup.memory);
}

class BoardPolicy final : public Supervisor::Policy {
 public:
  BoardPolicy(Supervisor& run, const Frame& start, PlaneFactory plane)
      : Policy(run), topology_(start.topology) {
    const bool is_dense = starts_dense(start, setup_);
    run.switch_to(is_dense ? board_engine().for_board(start.pattern, topology_, setup_)
                           : std::make_unique<EdgeEngine>(start.pattern, topology_,
                                                          std::move(plane), run.horizon()));
    may_switch_ = fits_whole(start, setup_) && !is_dense;
  }

  bool is_due() override {
    if (!may_switch_) return false;
    const Stint now = run_.elapsed();
    const Stint stint = now - std::exchange(counted_, now);
    // The lead is capped, so that an easy start does not excuse a slow end.
    lead_ = std::min(lead_ + stint.generations * dense_seconds_ - stint.seconds,
                     0.1 + 10 * kSetUpGenerations * dense_seconds_);
    return lead_ <= 0;
  }

  void act() override {
    run_.switch_to(board_engine().for_board(run_.snapshot(), topology_, setup_));
    may_switch_ = false;
  }

 private:
  // Rough rates are enough: a wrong guess near the crossover costs little either way.
  static constexpr double kDenseCellsPerSecond = 1e11;
  /// Loading and reading the dense board costs about this many generations.
  static constexpr double kSetUpGenerations = 100;

  Topology topology_;
  double dense_seconds_ = area_of(topology_) / kDenseCellsPerSecond;  // for one generation
  double lead_ = 0.001 + kSetUpGenerations * dense_seconds_;  // over the dense engine, in seconds
  Stint counted_;
  bool may_switch_ = false;
};

}  // namespace

bool starts_dense(const Frame& start, const EngineSetup& setup) {
  // A board is crowded if its live rows take more than this share of a full board's bytes.
  constexpr double kCrowded = 1.0 / 64;
  // With more states, the plane has no engine that is much cheaper than a larger board.
  const double small_area = start.rule.is_life_like() ? 1 << 16 : 1 << 24;
  const double area = area_of(start.topology);
  const bool is_crowded = row_bytes(start.pattern) > kCrowded * area / 8;
  return !engine_spec(EngineChoice::hashlife).runs(start.rule) ||
         (fits_whole(start, setup) ? is_crowded || area <= small_area
                                   : is_crowded && !is_compressed(start.pattern));
}

PolicyPointer board_policy(Supervisor& run, const Frame& start, PlaneFactory plane) {
  return std::make_unique<BoardPolicy>(run, start, std::move(plane));
}

}  // namespace life
