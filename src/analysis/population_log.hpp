#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace life {

/// The populations above which a run is given up.
struct Explosion {
  std::int64_t cells = INT64_MAX;
  std::int64_t accelerating_cells = INT64_MAX;  ///< if it grows faster than any gun or puffer
};

/// The generations until the next look. It is a multiple of the commonest periods, and looks thin
/// out with age, so that a long run costs few of them.
[[nodiscard]] inline std::int64_t stride_at(std::int64_t age) noexcept {
  return 60 * static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(age) / 1024 + 1));
}

/// The population of a run at each look.
class PopulationLog {
 public:
  explicit PopulationLog(Explosion explosion) : explosion_(explosion) {}

  void restart(Explosion explosion) noexcept {
    explosion_ = explosion;
    looks_.clear();
  }
  void add(std::int64_t age, std::int64_t population) { looks_.emplace_back(age, population); }

  /// Whether the last three looks saw the same.
  [[nodiscard]] bool is_steady() const;
  /// Whether the last three were seen before, at the same distance, as a long period would make
  /// them.
  [[nodiscard]] bool has_recurred() const;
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
