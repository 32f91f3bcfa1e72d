#pragma once

#include <vector>

#include "life/pattern.hpp"
#include "life/rule.hpp"

// A pattern with states above 1 is a stack of two-state patterns: plane i has the cells whose state
// has bit i set. Beside them it keeps their union, which is all that most code asks for.
namespace life {

using Planes = std::vector<Pattern>;

inline constexpr unsigned kMostStates = 256;
inline constexpr std::size_t kMostPlanes = 8;

/// Whether any cell has a state above 1.
[[nodiscard]] bool has_states(const Pattern& pattern) noexcept;
/// At least one. Only the first may be the last and empty.
[[nodiscard]] Planes planes_of(const Pattern& pattern);
[[nodiscard]] Pattern from_planes(Planes planes);
/// For a caller that has their union already.
[[nodiscard]] Pattern from_planes(Planes planes, Pattern live);

/// The live cells whose state is `least` or more, in state 1.
[[nodiscard]] Pattern cells_from_state(const Pattern& pattern, unsigned least);

/// Throws unless the rule has every state that the pattern does.
void require_states(const Pattern& pattern, const Rule& rule);

/// Applies to every state an operation that moves or drops cells by their positions alone.
template <class Operation>
[[nodiscard]] Pattern map_planes(const Pattern& pattern, Operation operation) {
  if (!has_states(pattern)) return operation(pattern);
  Planes planes = planes_of(pattern);
  for (Pattern& plane : planes) plane = operation(plane);
  return from_planes(std::move(planes), operation(pattern.live_cells()));
}

}  // namespace life
