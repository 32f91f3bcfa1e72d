#pragma once

#include <memory>

#include "engines/engine.hpp"
#include "life/simulation.hpp"
#include "life/soup.hpp"

namespace life {

/// With the zeros that mean "what the machine has" filled in.
[[nodiscard]] Resources resolved(Resources resources);

/// Throws unless the chosen engine can run this rule on this board.
void require_runnable(const Rule& rule, const Topology& topology, EngineChoice choice);
/// 2 where empty space strobes on an infinite side, so that only even generations have a finite
/// number of cells. Otherwise 1.
[[nodiscard]] int least_step(const Frame& frame) noexcept;
/// Throws unless the frame can be shown that many generations later.
void require_whole_steps(const Frame& frame, const Integer& generations);
/// Throws unless the cells, the rule, the board and the engine all suit each other.
void require_start(const Frame& start, EngineChoice choice);
/// Refuses a soup that could not be run, before any time goes into making it.
void require_room_for(const Soup& soup, const Resources& resources);

[[nodiscard]] EngineSetup setup_for(const Rule& rule, const Resources& resources,
                                    Clock clock = wall_clock);
/// `horizon` is how many generations the run is expected to take, or 0 if that is not known.
[[nodiscard]] std::unique_ptr<Engine> make_engine(const Frame& start, const Resources& resources,
                                                  const Integer& horizon, Clock clock = wall_clock);

/// Advances, and throws a limit error if `keep_going` stops it.
void advance_fully(Simulation& simulation, const Integer& generations);

}  // namespace life
