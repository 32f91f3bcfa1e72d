#pragma once

#include <vector>

#include "analysis/ash.hpp"
#include "analysis/population_log.hpp"
#include "life/simulation.hpp"

namespace life {

/// Runs a pattern on the plane until it has provably settled: until it is made of periodic groups
/// that will never touch again. A steady population only suggests when to try the proof.
class Settler {
 public:
  Settler(const Frame& start, const Resources& resources, Explosion explosion,
          Classifier& classifier);

  /// Goes on until its last look within `age` generations from the start. True once it has settled.
  /// If that is the last age that will be asked for, it makes a thorough try there.
  bool run_until(const Integer& age, bool is_last = true);

  /// A last try, once `run_until` has failed, for what is too slow or too widely spread to be found
  /// in parts. It takes as long again as the run so far.
  bool try_as_a_whole();

  [[nodiscard]] const std::vector<Group>& groups() const noexcept { return groups_; }
  [[nodiscard]] const Frame& frame() { return simulation_.frame(); }
  [[nodiscard]] Integer population() const { return simulation_.population(); }
  [[nodiscard]] const Integer& generation() const noexcept { return simulation_.generation(); }
  /// Whether the cells lie too far apart to be listed, so that nothing can be proved.
  [[nodiscard]] bool is_too_wide();
  [[nodiscard]] bool has_exploded() const { return log_.has_exploded(); }

 private:
  /// Whether `find` gives groups that never meet.
  bool prove(const std::function<std::vector<Group>(const Cells&)>& find);
  bool prove(Effort effort, Restless restless);

  Simulation simulation_;
  Classifier& classifier_;

  PopulationLog log_;
  bool has_settled_ = false;
  std::int64_t age_ = 0;
  std::int64_t next_quick_try_ = 0;
  std::int64_t next_thorough_try_;
  std::vector<Group> groups_;
};

}  // namespace life
