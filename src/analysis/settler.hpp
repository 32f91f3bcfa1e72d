#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/ash.hpp"
#include "life/simulation.hpp"

namespace life {

/// Runs a pattern on the plane until it has provably settled: until it is made of periodic groups
/// that will never touch again. A steady population only suggests when to try the proof.
class Settler {
 public:
  /// It gives up on a population above `most_cells`.
  Settler(const Frame& start, const Resources& resources, std::int64_t most_cells,
          Classifier& classifier);

  /// Goes on until `age` generations from the start. True once it has settled. If that is
  /// the last age that will be asked for, it makes a thorough try there.
  bool run_until(const Integer& age, bool is_last = true);

  [[nodiscard]] const std::vector<Group>& groups() const noexcept { return groups_; }
  [[nodiscard]] const Frame& frame() { return simulation_.frame(); }
  [[nodiscard]] Integer population() const { return simulation_.population(); }
  [[nodiscard]] const Integer& generation() const noexcept { return simulation_.generation(); }
  [[nodiscard]] bool has_exploded() const noexcept { return populations_[0] > most_cells_; }

 private:
  bool prove(Effort effort);

  Simulation simulation_;
  Classifier& classifier_;
  Resources object_resources_;
  std::int64_t most_cells_;
  std::int64_t age_ = 0;
  std::array<std::int64_t, 3> populations_{-1, -1, -1};  // the latest first
  std::int64_t earlier_population_ = 0;  // at about half the age of the next thorough try
  std::int64_t next_quick_try_ = 0;
  std::int64_t next_thorough_try_;
  std::vector<Group> groups_;
};

/// For running single objects, which are too small for threads or HashLife to help.
[[nodiscard]] Resources for_objects(const Resources& resources);

}  // namespace life
