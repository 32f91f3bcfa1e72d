#pragma once

#include <optional>

#include "life/frame.hpp"

namespace life {

/// Where a run's pictures look. By default it stands still.
struct Camera {
  /// The live cells that it must show, as it sees them. Without it, each frame's own.
  std::optional<Box> bounds = {};
  /// Whether those bounds, rather than a finite board, are the view.
  bool is_close = false;
  // From generation `since` on, it makes this move in each period.
  Point move = {};
  Integer period = 1;
  Integer since = 0;

  [[nodiscard]] Point offset_at(const Integer& generation) const;
  /// Cells as it sees them in that generation. On a torus they roll round the edges.
  [[nodiscard]] Pattern see(const Pattern& cells, const Topology& topology,
                            const Integer& generation) const;
};

}  // namespace life
