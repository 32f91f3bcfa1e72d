#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "life/frame.hpp"

namespace life {

enum class EngineChoice { automatic, dense, sparse, hashlife, streamlife };

struct Progress {
  Integer generation;
  std::uint64_t memory = 0;  ///< in bytes
  std::string_view engine;   ///< the one at work
};

/// How the work is done. None of this changes a result.
struct Resources {
  EngineChoice engine = EngineChoice::automatic;
  unsigned threads = 0;      ///< at most; 0 means all that the process may use
  std::uint64_t memory = 0;  ///< in bytes; 0 means most of what the process may use
  /// Called as each `advance` begins, and about once a millisecond of work. Returning false stops
  /// it: `Simulation::advance` returns false, and functions that have no way to say so throw a
  /// limit error.
  std::function<bool(const Progress&)> keep_going;
};

/// A pattern in motion.
class Simulation {
 public:
  /// Throws `Error` if the rule, the board and the engine do not suit each other.
  explicit Simulation(Frame start, Resources resources = {});
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// Says how far the run will go in all, which helps to choose an engine for a run in many parts.
  /// A board that cannot fit in memory is refused here, rather than by the first `advance`.
  void expect(const Integer& generations);
  /// False if `keep_going` stopped it early; the run can still be read and continued.
  /// After an exception it can only be destroyed.
  bool advance(const Integer& generations);

  [[nodiscard]] const Integer& generation() const noexcept;
  /// Cheaper than asking `frame()`.
  [[nodiscard]] Integer population() const;
  [[nodiscard]] std::optional<Box> bounds();
  [[nodiscard]] std::uint64_t hash();
  /// Valid until the next `advance`. Notes and period belong to the start alone.
  [[nodiscard]] const Frame& frame();
  [[nodiscard]] Progress progress() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The frame that many generations later.
[[nodiscard]] Frame advance(Frame start, const Integer& generations,
                            const Resources& resources = {});

}  // namespace life
