#pragma once

#include "base/team.hpp"
#include "engines/engine.hpp"
#include "engines/hashlife/solver.hpp"

namespace life {

/// Gosper's algorithm on the infinite plane: the future of each distinct square is computed once.
///
/// Any count is a series of steps of 2^k generations. They start short and double, so that a run
/// shows progress and an interruption loses at most half of it.
class HashLifeEngine final : public Engine {
 public:
  /// `kind` is `hashlife` or `streamlife`.
  HashLifeEngine(const Pattern& start, const EngineSetup& setup,
                 EngineChoice kind = EngineChoice::hashlife);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] std::uint64_t memory() const override { return store_.bytes(); }
  [[nodiscard]] EngineChoice kind() const override { return kind_; }

  /// Whether a fair part of the pattern is ships that fly in opposite directions.
  [[nodiscard]] bool has_opposed_streams(const Stepper& stepper);
  [[nodiscard]] std::uint64_t collections() const noexcept { return store_.collections(); }

 private:
  using Id = NodeStore::Id;
  using Quadrants = NodeStore::Quadrants;

  void take_step(unsigned step, const std::function<bool()>& keep_going);
  void expand_root();
  void shrink_root();

  EngineChoice kind_;
  bool has_state_leaves_;
  Team team_;
  NodeStore store_;
  Solver solver_;
  Solver::Layers root_{};
  unsigned level_ = 0;
  Point middle_;  // the first cell of the root's SE quadrant
  Integer age_;   // generations since the start, which is as long as the next step may be
};

}  // namespace life
