#include "pattern/rows.hpp"

#include <limits>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/pattern_parts.hpp"
#include "pattern/quadtree_ops.hpp"
#include "pattern/quadtree_rows.hpp"
#include "pattern/states.hpp"

namespace life {

Pattern pattern_of(BitRows rows, Point origin) {
  return PatternParts::make(std::move(rows), std::move(origin));
}

Placed<BitRows> rows_of(const Pattern& pattern) {
  constexpr std::string_view kRemedy =
      "use <<format=mc>>, <<cells=none>> or <<view>>, and the hashlife engine";
  if (pattern.empty()) return {std::make_shared<BitRows>(), {}};
  if (has_states(pattern)) return rows_of(pattern.live_cells());
  if (const auto& body = PatternParts::body(pattern); body->rows() != nullptr)
    return {{body, body->rows()}, PatternParts::origin(pattern)};
  const Box box = pattern.bounds().value();
  if (!to_cell({box.width, box.height})) {
    throw Error::limit(
        formatted("the pattern is over 10^18 cells across, too wide to spell out; {}", kRemedy));
  }
  // A growing array holds up to three times its contents for a moment.
  require_memory("spelling out the pattern", 3 * row_bytes(pattern), available_memory(), kRemedy);
  const auto [tree, origin] = PatternParts::quadtree(pattern);
  if (tree->level() < bit_length(kMaxCoordinate))
    return {std::make_shared<BitRows>(to_rows(*tree)), origin};
  return {std::make_shared<BitRows>(to_rows(window(*tree, box.corner() - origin, level_for(box)))),
          box.corner()};
}

std::shared_ptr<const BitRows> rows_from(const Pattern& pattern, const Point& origin) {
  const Placed<BitRows> placed = rows_of(pattern);
  if (pattern.empty() || placed.origin == origin) return placed.cells;
  const Point offset = placed.origin - origin;
  return std::make_shared<BitRows>(placed.cells->moved({offset.x.get_si(), offset.y.get_si()}));
}

bool is_compressed(const Pattern& pattern) noexcept {
  const auto& body = PatternParts::body(pattern);
  return has_states(pattern) ? is_compressed(body->live) : body && body->rows() == nullptr;
}

double row_bytes(const Pattern& pattern) {
  if (pattern.empty()) return 0;
  if (!is_compressed(pattern)) return static_cast<double>(rows_of(pattern).cells->bytes());
  const Box box = pattern.bounds().value();
  if (!to_cell({box.width, box.height})) return std::numeric_limits<double>::infinity();
  return flattened_bytes(*PatternParts::quadtree(pattern).cells);
}

}  // namespace life
