#pragma once

#include "jobs/schedule.hpp"
#include "life/simulation.hpp"
#include "pictures/camera.hpp"

namespace life {

/// A camera that stands still and sees every frame of a run. This takes a rehearsal of it.
[[nodiscard]] Camera aim_at_run(const Frame& start, const Schedule& schedule,
                                const Resources& resources);

/// A camera that keeps up with what moves, or stays on what does not. None if there is nothing to
/// follow: the start is not known, or its ships part, or they meet an edge.
[[nodiscard]] std::optional<Camera> aim_to_follow(const Frame& start, const Schedule& schedule,
                                                  bool has_trail, const Resources& resources);

}  // namespace life
