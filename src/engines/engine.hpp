#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/non_copyable.hpp"
#include "base/stopwatch.hpp"
#include "kernels/stepper.hpp"
#include "life/pattern.hpp"
#include "life/simulation.hpp"
#include "life/topology.hpp"

namespace life {

/// Called about once a millisecond during `Engine::advance`, on the caller's thread, with the
/// generations done so far in that call. Returning false asks the engine to stop.
using ProgressCallback = std::function<bool(const Integer& done)>;

/// Advances cells. Engines do no I/O and do not know each other; a snapshot moves a run from one to
/// another.
class Engine : NonCopyable {
 public:
  virtual ~Engine() = default;

  /// Returns the generations done: all of them, unless `on_progress` said to stop.
  virtual Integer advance(const Integer& generations, const ProgressCallback& on_progress) = 0;
  [[nodiscard]] virtual Pattern snapshot() const = 0;
  [[nodiscard]] virtual Integer population() const { return snapshot().population(); }
  /// The bounding box, if there is one and it costs much less than a snapshot.
  [[nodiscard]] virtual std::optional<Box> quick_bounds() const { return std::nullopt; }
  /// The hash, if it costs much less than a snapshot.
  [[nodiscard]] virtual std::optional<std::uint64_t> quick_hash() const { return std::nullopt; }
  [[nodiscard]] virtual std::uint64_t memory() const = 0;
  /// Which engine is doing the work now. `engine_spec` says what that one can do.
  [[nodiscard]] virtual EngineChoice kind() const = 0;
};

struct EngineSetup {
  Stepper stepper;
  unsigned threads = 1;
  std::uint64_t memory = 0;  ///< in bytes
  Clock clock = wall_clock;  ///< what `auto` chooses by
};

}  // namespace life
