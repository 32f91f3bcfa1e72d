#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/ash.hpp"

namespace life {

/// A gun, a puffer or a rake.
struct Emitter {
  std::int64_t period = 1;
  Cell displacement;
  std::map<std::string, Integer> emits;  ///< in one period, by apgcode
  bool leaves_debris = false;            ///< and not only ships
  /// Within this many generations, it has shown every neighbourhood that it ever will.
  std::int64_t horizon = 0;
  /// A period of the engine and of all that it emits.
  std::int64_t population_period = 1;
};

struct EmitterCore {
  Pattern cells;
  Pattern emitted;  ///< by those alone, in one period
};

/// The part of a pattern near (0, 0) that is back after one period, if that leaves something more.
[[nodiscard]] std::optional<EmitterCore> find_core(const Frame& now, std::int64_t period,
                                                   Cell displacement, const Resources& resources);
/// Enough for what most emitters leave behind.
inline constexpr Effort kUsualTrail{30, 8};
/// None unless all are periodic. A long row of large ships has as many restless parts as chaos
/// has, so the search gives up early only on cells that are `in_doubt`.
[[nodiscard]] std::optional<std::vector<Group>> periodic_groups(const Pattern& cells,
                                                                Classifier& classifier,
                                                                bool in_doubt = true);

/// Proves that from `now` on, the pattern is an emitter of this period and displacement.
///
/// The core is the part that is back after one period, cell for cell: the engine, and the trail
/// behind it. Alone, it must give itself and some periodic objects. Seen from the core, those and
/// all else in the pattern then fly off along straight tracks. The run is followed until each has
/// left the core's box for good, and has passed every track that it crosses; by then every kind of
/// meeting that can ever happen has happened, and must have changed nothing. That may take up to
/// `most_generations`.
[[nodiscard]] std::optional<Emitter> prove_emitter(const Frame& now, std::int64_t period,
                                                   Cell displacement, std::int64_t most_generations,
                                                   Classifier& classifier,
                                                   const Resources& resources);

}  // namespace life
