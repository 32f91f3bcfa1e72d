#pragma once

#include "engines/edge_engine.hpp"
#include "engines/table.hpp"
#include "life/frame.hpp"

namespace life {

/// `--engine auto` on a finite board. A crowded or small board goes to the dense engine. A nearly
/// empty one starts on the plane engines, and moves to the dense engine if they fall behind it.
class BoardChooser final : public Engine {
 public:
  BoardChooser(const Frame& start, EngineSetup setup, PlaneFactory make_plane,
               const Integer& horizon);

  Integer advance(const Integer& generations, const Pulse& pulse) override;
  [[nodiscard]] Pattern snapshot() const override { return engine_->snapshot(); }
  [[nodiscard]] std::uint64_t memory() const override { return engine_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return engine_->kind(); }

 private:
  const EngineSpec& board_engine_;
  Topology topology_;
  EngineSetup setup_;
  std::unique_ptr<Engine> engine_;
  bool may_switch_ = false;
  double dense_seconds_;  // estimated, for one generation
  double lead_ = 0;       // over the dense engine, in seconds
};

}  // namespace life
