#pragma once

#include <vector>

#include "base/team.hpp"
#include "engines/engine.hpp"
#include "engines/sparse/lone_ships.hpp"
#include "engines/sparse/work_list.hpp"

namespace life {

/// Runs the infinite plane in tiles, and visits only those near a change.
///
/// A visit advances two generations. A tile that comes back unchanged falls asleep with the same
/// cells in both buffers, so still lifes and blinkers cost nothing. Visits read one buffer and
/// write the other, so they can run in any order and on any thread.
/// In a series of single generations, the buffers hold a sleeping tile's two phases.
class SparseEngine final : public Engine {
 public:
  SparseEngine(const Pattern& start, const EngineSetup& setup);

  /// A chunk is taken whole, however few cells lie in it.
  [[nodiscard]] static double bytes_for(const Pattern& pattern);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] Integer population() const override { return live_cells(); }
  [[nodiscard]] std::optional<Box> quick_bounds() const override;
  [[nodiscard]] std::optional<std::uint64_t> quick_hash() const override;
  [[nodiscard]] std::uint64_t memory() const override { return chunks_.bytes(); }
  [[nodiscard]] EngineChoice kind() const override { return EngineChoice::sparse; }

  // For a caller that runs many small starts, and wants no allocation for each.
  /// Starts again from these cells, which count from (0, 0).
  void restart(std::span<const Cell> cells);
  /// An even number of generations, or one.
  void run(std::uint64_t generations);
  [[nodiscard]] std::uint64_t live_cells() const {
    return chunks_.population(present_, stepper_) + ships_.population();
  }
  /// Whether all but the lone ships has a period of 1 or 2.
  [[nodiscard]] bool is_asleep() const noexcept { return awake_chunks() == 0; }
  /// How far the awake tiles lie from the start, give or take a chunk.
  [[nodiscard]] std::int64_t reach() const noexcept;
  /// Adds all the cells but the lone ships', in no order. They count from the same place as those.
  void add_tile_cells(Cells& cells) const { chunks_.add_cells(present_, cells); }
  [[nodiscard]] const LoneShips& ships() const noexcept { return ships_; }

 private:
  [[nodiscard]] std::span<const WorkList> busy_lists() const noexcept {
    return {lists_.data(), busy_};
  }
  [[nodiscard]] std::uint64_t awake_chunks() const noexcept;
  /// Steps of two generations, until progress is due. Returns how many.
  std::uint64_t take_steps(std::uint64_t most);
  void step(unsigned generations);
  /// Takes lone ships off the tiles, and puts back those that are no longer alone.
  void look_at_ships();
  void land(const Cells& cells, std::size_t buffer);
  /// Shares the work out afresh, if it has become uneven or suits another number of threads.
  void balance();
  void wake_everything();
  void take_single_step();

  Stepper stepper_;
  Point origin_;
  ChunkMap chunks_;
  LoneShips ships_;
  Team team_;
  std::vector<ChunkWork> woken_;
  std::vector<WorkList> lists_;     // one for each member of the team
  unsigned busy_ = 1;               // the lists after this many are empty
  std::size_t present_ = 0;         // which buffer
  std::uint64_t single_steps_ = 0;  // since the last step of two generations
  std::uint64_t steps_ = 0;
};

}  // namespace life
