#pragma once

#include <functional>
#include <memory>

#include "engines/engine.hpp"

namespace life {

/// Makes an engine for the infinite plane, given a start and the generations expected of it.
using PlaneFactory = std::function<std::unique_ptr<Engine>(const Pattern&, const Integer&)>;

/// Runs any board with edges on an engine that knows only the plane, never allocating the board.
///
/// Nothing travels faster than one cell a generation, so a pattern far from the edges runs freely
/// for that long. Near an edge it gets a border of what lies beyond, runs as long as that border
/// lasts, and is cut back to the board.
class EdgeEngine final : public Engine {
 public:
  EdgeEngine(Pattern start, const Topology& topology, PlaneFactory make_plane,
             const Integer& horizon);

  Integer advance(const Integer& generations, const ProgressCallback& on_progress) override;
  [[nodiscard]] Pattern snapshot() const override { return cells_; }
  [[nodiscard]] std::uint64_t memory() const override { return plane_->memory(); }
  [[nodiscard]] EngineChoice kind() const override { return plane_->kind(); }

 private:
  [[nodiscard]] Pattern with_border(const Box& bounds, std::int64_t depth) const;

  Pattern cells_;
  Topology topology_;
  PlaneFactory make_plane_;
  Integer free_horizon_;  // how long a run away from the edges may last
  std::unique_ptr<Engine> plane_;
  bool plane_is_current_ = true;
};

}  // namespace life
