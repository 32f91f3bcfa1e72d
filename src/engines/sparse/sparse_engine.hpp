#pragma once

#include <vector>

#include "core/team.hpp"
#include "engines/engine.hpp"
#include "engines/sparse/chunk_map.hpp"

namespace life {

/// Runs the infinite plane in tiles, and visits only those near a change.
///
/// A visit advances two generations. A tile that comes back unchanged falls asleep with the same
/// cells in both buffers, so still lifes and blinkers cost nothing. Visits read one buffer and
/// write the other, so they can run in any order and on any thread.
class SparseEngine final : public Engine {
 public:
  SparseEngine(const Pattern& start, const EngineSetup& setup);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] Integer population() const override { return chunks_.population(present_); }
  [[nodiscard]] std::uint64_t memory() const override { return chunks_.bytes(); }
  [[nodiscard]] std::string_view name() const override { return "sparse"; }

 private:
  /// Returns about the number of tiles visited.
  std::uint64_t step(unsigned generations);
  void visit(std::size_t first, std::size_t end, unsigned generations) noexcept {
    stepper_.step_chunks({work_.data() + first, work_.data() + end, present_, generations});
  }
  void visit_in_parallel(std::uint64_t tiles, unsigned generations);
  void wake_everything();
  void plan_next_step();
  void wake(Chunk& chunk, std::uint64_t tiles);

  Stepper stepper_;
  Point origin_;
  ChunkMap chunks_;
  Team team_;
  std::size_t present_ = 0;  // which buffer
  std::uint64_t round_ = 0;
  std::vector<ChunkWork> work_;
  std::vector<ChunkWork> visited_;
  std::vector<std::size_t> shares_;  // where each thread starts in the list
};

}  // namespace life
