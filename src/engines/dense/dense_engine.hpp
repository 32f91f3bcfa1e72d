#pragma once

#include <optional>

#include "base/team.hpp"
#include "engines/dense/dense_board.hpp"
#include "engines/dense/seams.hpp"
#include "engines/engine.hpp"
#include "rules/wide_rule.hpp"

namespace life {

/// Computes every cell of a finite board in every generation, for a `life_like` or Generations
/// rule.
class DenseEngine final : public Engine {
 public:
  [[nodiscard]] static bool runs(const Rule& rule) noexcept {
    return is_life_like_or_generations(rule);
  }
  [[nodiscard]] static double bytes_for(const Topology& topology, unsigned threads,
                                        unsigned states);

  DenseEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup);
  DenseEngine(const Pattern& start, const Topology& topology, const EngineSetup& setup,
              const DensePlan& plan);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override;
  [[nodiscard]] Integer population() const override { return figures().population; }
  [[nodiscard]] std::optional<Box> quick_bounds() const override { return figures().bounds(); }
  [[nodiscard]] std::optional<std::uint64_t> quick_hash() const override { return figures().hash; }
  [[nodiscard]] std::uint64_t memory() const override;
  [[nodiscard]] EngineChoice kind() const override { return EngineChoice::dense; }

  [[nodiscard]] const DensePlan& plan() const noexcept { return board_.plan(); }

  // Rows `top` to `bottom - 1`. Plane 0 is the live cells.
  void write(const BitRows& cells, std::int64_t top, std::int64_t bottom, unsigned plane = 0);
  [[nodiscard]] BitRows read(std::int64_t top, std::int64_t bottom, unsigned plane = 0) const;

  /// With no question of progress, for a caller that looks at each generation.
  void run(std::uint64_t generations);
  [[nodiscard]] const DenseBoard& board() const noexcept { return board_; }
  void restore(const SavedBoard& saved);

 private:
  void run_pass(std::int64_t generations);
  [[nodiscard]] const Figures& figures() const;

  Stepper stepper_;
  DenseBoard board_;
  std::optional<Seams> seams_;
  mutable Team team_;
  const InstructionSet& widest_;
  mutable std::vector<FigureCounter> counters_;
  mutable std::optional<Figures> figures_;  // until the cells change
};

}  // namespace life
