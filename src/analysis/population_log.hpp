#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace life {

/// The populations above which a run is given up.
struct Explosion {
  std::int64_t cells = INT64_MAX;
  std::int64_t accelerating_cells = INT64_MAX;  ///< if it grows faster than any gun or puffer
};

/// The population of a run at each look.
class PopulationLog {
 public:
  explicit PopulationLog(Explosion explosion) : explosion_(explosion) {}

  void add(std::int64_t age, std::int64_t population) { looks_.emplace_back(age, population); }

  /// Whether the last three looks saw the same.
  [[nodiscard]] bool is_steady() const;
  /// Whether it has grown by a quarter over the later half of the run.
  [[nodiscard]] bool grows() const;
  [[nodiscard]] bool has_exploded() const;

 private:
  /// The greatest from half of this age up to it, since an oscillator's population swings.
  [[nodiscard]] std::int64_t population_before(std::int64_t age) const;

  Explosion explosion_;
  std::vector<std::pair<std::int64_t, std::int64_t>> looks_;
};

}  // namespace life
