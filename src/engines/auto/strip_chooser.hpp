#pragma once

#include "engines/edge_engine.hpp"
#include "life/frame.hpp"

namespace life {

/// `--engine auto` on a strip or a tube, which is infinite one way. While the live stretch is
/// crowded, it runs as a finite board with room at both ends, which is renewed before any cell can
/// reach them. Otherwise the plane engines take over.
class StripChooser final : public Engine {
 public:
  StripChooser(const Frame& start, EngineSetup setup, PlaneFactory make_plane, Integer horizon);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot().moved(corner_); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  void choose(const Pattern& cells);
  void measure_room();

  Topology strip_;
  EngineSetup setup_;
  PlaneFactory make_plane_;
  Integer horizon_;
  std::unique_ptr<Engine> engine_;
  Point corner_;               // of the finite board
  std::optional<Size> board_;  // none on the plane engines
  Integer room_;               // generations for which the choice holds
  Integer plane_stint_ = 1024;
};

}  // namespace life
