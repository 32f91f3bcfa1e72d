#pragma once

#include <optional>

#include "engines/setup.hpp"
#include "life/analysis.hpp"

namespace life {

/// A pattern's return to its own shape.
struct Cycle {
  Integer period;
  Point displacement;
};

/// Equal for patterns that are the same but for a move along the infinite sides.
[[nodiscard]] std::uint64_t shape_hash(const Pattern& pattern, const Topology& topology);
/// How far `before` must move to be `after`, along the board's infinite sides. None if no move will
/// do.
[[nodiscard]] std::optional<Point> displacement_between(const Pattern& before, const Pattern& after,
                                                        const Topology& topology);

using ExplosionTest = std::function<bool(Simulation& run)>;

/// The least period of `start` itself, if it is at most `limit`. The search also ends once
/// `has_exploded` says so of a later generation.
[[nodiscard]] std::optional<Cycle> find_cycle(const Frame& start, const Integer& limit,
                                              const Resources& resources,
                                              const ExplosionTest& has_exploded = {});

struct FirstRepeat {
  Repeat repeat;
  std::optional<Pattern> cells;  ///< of that generation, if the search ended there
};

/// As `find_repeat`, under the thread's token.
[[nodiscard]] std::optional<FirstRepeat> find_first_repeat(const Frame& start, const Integer& limit,
                                                           const Resources& resources);

/// As `find_repeat`, but with none for a start that outgrows itself many times, along a strip or in
/// a rule without objects.
[[nodiscard]] std::optional<Repeat> find_repeat_on_board(const Frame& start, const Integer& limit,
                                                         const Resources& resources);

/// Gives the populations of a run's generations in turn.
[[nodiscard]] inline auto populations_from(const Frame& start, const Resources& resources) {
  return [run = Simulation(start, resources), step = least_step(start), begun = false]() mutable {
    if (std::exchange(begun, true)) advance_fully(run, step);
    return run.population();
  };
}

/// The frame with nothing but what is needed to run it.
[[nodiscard]] inline Frame bare_frame(Pattern pattern, const Rule& rule,
                                      const Topology& topology = {}) {
  return {std::move(pattern), rule, topology, 0, {}, {}, {}};
}

}  // namespace life
