#include "pattern/states.hpp"

#include "base/formatted.hpp"
#include "life/error.hpp"
#include "pattern/boxes.hpp"
#include "pattern/pattern_parts.hpp"

namespace life {

bool has_states(const Pattern& pattern) noexcept {
  return !pattern.empty() && !PatternParts::body(pattern)->planes.empty();
}

Planes planes_of(const Pattern& pattern) {
  if (!has_states(pattern)) return {pattern};
  Planes planes = PatternParts::body(pattern)->planes;
  for (Pattern& plane : planes) plane = plane.moved(PatternParts::origin(pattern));
  return planes;
}

Pattern from_planes(Planes planes, Pattern live) {
  while (!planes.empty() && planes.back().empty()) planes.pop_back();
  if (planes.size() <= 1) return live;
  return PatternParts::place({{}, live.bounds(), live, std::move(planes)});
}

Pattern from_planes(Planes planes) {
  Pattern live;
  for (const Pattern& plane : planes) live = live | plane;
  return from_planes(std::move(planes), std::move(live));
}

Pattern cells_from_state(const Pattern& pattern, unsigned least) {
  // Each plane overrules those below it, wherever it differs from that bit of `least`.
  Pattern cells = pattern.live_cells();
  for (const Pattern& plane : planes_of(pattern)) {
    cells = least % 2 == 1 ? cells.without(cells.without(plane)) : cells | plane;
    least /= 2;
  }
  return least == 0 ? cells : Pattern();
}

void require_states(const Pattern& pattern, const Rule& rule) {
  if (!has_states(pattern) || 1U << planes_of(pattern).size() <= rule.states()) return;
  const unsigned state = pattern.highest_state();
  if (state < rule.states()) return;
  const Point cell = first_cell(pattern.cells_with_state(state));
  throw Error(formatted(
      "the cell at x={} y={} has state {}, but the rule {} has only {} states; check the rule",
      cell.x, cell.y, state, rule.name(), rule.states()));
}

unsigned Pattern::state_at(const Point& point) const {
  unsigned state = 0;
  unsigned bit = 0;
  for (const Pattern& plane : planes_of(*this)) state |= (plane.contains(point) ? 1U : 0U) << bit++;
  return state;
}

unsigned Pattern::highest_state() const {
  const Planes planes = planes_of(*this);
  unsigned state = 0;
  Pattern highest = live_cells();
  for (std::size_t bit = planes.size(); bit-- > 0;) {
    Pattern with_bit =
        has_states(*this) ? highest.without(highest.without(planes[bit])) : planes[bit];
    state = 2 * state + (with_bit.empty() ? 0 : 1);
    if (!with_bit.empty()) highest = std::move(with_bit);
  }
  return state;
}

Pattern Pattern::in_state(unsigned state) const {
  if (state >= kMostStates)
    throw Error(formatted("there is no state {}; the highest is 255", state));
  Planes planes;
  for (unsigned rest = state; rest != 0; rest /= 2)
    planes.push_back(rest % 2 == 1 ? live_cells() : Pattern());
  return state == 0 ? Pattern() : from_planes(std::move(planes), live_cells());
}

Pattern Pattern::cells_with_state(unsigned state) const {
  return live_cells().without(*this ^ in_state(state));
}

}  // namespace life
