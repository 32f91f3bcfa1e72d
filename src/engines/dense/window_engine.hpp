#pragma once

#include <memory>

#include "engines/engine.hpp"

namespace life {

/// Runs a board with an infinite side as a finite one, which is laid out afresh around the pattern
/// before any cell can reach its rim.
///
/// That board wraps where empty space strobes, so that the background stays the same everywhere.
/// Such a rule is advanced only in pairs of generations.
class WindowEngine final : public Engine {
 public:
  /// The finite board that these cells would get. Throws a limit error if they are too far apart.
  [[nodiscard]] static Topology board_for(const Pattern& cells, const Topology& topology,
                                          const Rule& rule);

  WindowEngine(const Pattern& start, const Topology& topology, EngineSetup setup);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override { return board_->snapshot().moved(corner_); }
  [[nodiscard]] std::uint64_t memory() const override { return board_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return board_->kind(); }

 private:
  void lay_out(const Pattern& cells);
  /// For how many generations these cells cannot reach the rim.
  [[nodiscard]] std::int64_t room_for(const Pattern& cells) const;

  Topology topology_;
  EngineSetup setup_;
  std::unique_ptr<Engine> board_;
  Point corner_;
  Size size_;
  std::int64_t room_ = 0;
};

}  // namespace life
