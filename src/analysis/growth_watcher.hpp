#pragma once

#include <vector>

#include "analysis/emitter.hpp"

namespace life {

/// Runs a pattern on the plane, and looks for steady growth. The populations suggest a period, and
/// its clusters a displacement; only `prove_emitter` decides.
class GrowthWatcher {
 public:
  GrowthWatcher(const Frame& start, const Resources& resources, Classifier& classifier);

  /// Goes on until `age` generations from the start, or until it has spent its fixed allowance.
  [[nodiscard]] std::optional<Emitter> run_until(const Integer& age);
  /// The same, but it ends when `prove(period)` succeeds for the present frame.
  void watch(const Integer& age, const std::function<bool(std::int64_t)>& prove);

  [[nodiscard]] const Frame& frame() { return simulation_.frame(); }
  /// How far an engine may move in a period: the likeliest few, and no move at all.
  [[nodiscard]] Cells likely_moves(std::int64_t period, std::size_t most);
  /// How many generations a proof may take.
  [[nodiscard]] std::int64_t longest_proof(std::int64_t period);

 private:
  /// The period of the population's change over `lag` generations, if it has one and is growing.
  [[nodiscard]] std::optional<std::int64_t> period_of_growth(std::size_t lag) const;
  [[nodiscard]] std::vector<std::int64_t> likely_periods() const;
  [[nodiscard]] std::optional<Emitter> try_moves(std::int64_t period);
  [[nodiscard]] std::optional<Emitter> try_period(std::int64_t period, Cell displacement);

  Simulation simulation_;
  const Resources& resources_;
  Classifier& classifier_;
  std::vector<std::int64_t> populations_;
  std::int64_t cells_seen_ = 0;
  std::int64_t next_look_ = 64;
};

}  // namespace life
