#pragma once

#include "jobs/schedule.hpp"
#include "life/simulation.hpp"
#include "pictures/camera.hpp"

namespace life {

/// A camera that stands still and sees every frame of a run. The run is computed once for this.
[[nodiscard]] Camera still_camera(const Frame& start, const Schedule& schedule,
                                  const Resources& resources);

/// A camera that keeps up with what moves, or stays on what does not. None if there is nothing to
/// follow: the start is not known, or its ships part, or they meet an edge.
[[nodiscard]] std::optional<Camera> following_camera(const Frame& start, const Schedule& schedule,
                                                     bool has_trail, const Resources& resources);

}  // namespace life
