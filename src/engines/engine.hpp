#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "kernels/stepper.hpp"
#include "life/pattern.hpp"
#include "life/topology.hpp"

namespace life {

/// Called about once a millisecond during `Engine::advance`, on the caller's thread, with the
/// generations done so far in that call. Returning false asks the engine to stop.
using Pulse = std::function<bool(const Integer& done)>;

/// Advances cells. Engines do no I/O and do not know each other; a snapshot moves a run from one to
/// another.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Returns the generations done: all of them, unless the pulse said to stop.
  virtual Integer advance(const Integer& generations, const Pulse& pulse) = 0;
  [[nodiscard]] virtual Pattern snapshot() const = 0;
  [[nodiscard]] virtual Integer population() const { return snapshot().population(); }
  [[nodiscard]] virtual std::uint64_t memory() const = 0;
  /// Of the engine that is doing the work now.
  [[nodiscard]] virtual std::string_view name() const = 0;
};

struct EngineSetup {
  Stepper stepper;
  unsigned threads = 1;
  std::uint64_t memory = 0;  ///< in bytes
};

}  // namespace life
