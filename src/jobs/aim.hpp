#pragma once

#include "jobs/schedule.hpp"
#include "life/simulation.hpp"
#include "pictures/camera.hpp"

namespace life {

/// A camera that stands still and sees every frame of a run. This takes a rehearsal of it.
[[nodiscard]] Camera aim_at_run(const Frame& start, const Schedule& schedule,
                                const Resources& resources);

/// A camera that keeps up with what moves, or stays on what does not. None if the start could not
/// be identified.
[[nodiscard]] std::optional<Camera> aim_to_follow(const Frame& start, bool has_trail,
                                                  const Resources& resources);

}  // namespace life
