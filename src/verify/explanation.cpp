#include "verify/explanation.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "formats/glyphs.hpp"
#include "pattern/boxes.hpp"
#include "pattern/states.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

constexpr int kWindowWidth = 32;
constexpr int kWindowHeight = 12;

bool is_live(const Frame& frame, const Point& position) {
  const auto cell = to_cell(position);
  if (!cell) return frame.pattern.contains(position);
  const auto source = frame.topology.resolve(*cell);
  return source && frame.pattern.contains({source->x, source->y});
}

/// At most the window's size, inside `whole`, and with `cell` near its middle.
Box window_around(const Point& cell, const Box& whole) {
  const Integer width = std::min<Integer>(whole.width, kWindowWidth);
  const Integer height = std::min<Integer>(whole.height, kWindowHeight);
  return {std::clamp<Integer>(cell.x - width / 2, whole.x, whole.x + whole.width - width),
          std::clamp<Integer>(cell.y - height / 2, whole.y, whole.y + whole.height - height), width,
          height};
}

/// The patterns side by side, under their titles. The row and column of `marked` get arrows.
std::string draw_panels(const std::vector<std::pair<std::string_view, Pattern>>& panels,
                        const Box& window, unsigned states, const std::optional<Point>& marked) {
  const auto glyphs = state_glyphs(states, {"*", "·"});
  const std::size_t width = glyphs[1].size() * window.width.get_ui();
  const std::size_t pitch = std::max<std::size_t>(width, 8) + 3;
  std::string text = "    ";
  for (const auto& [title, cells] : panels) text += formatted("{:<{}}", title, pitch);
  text = std::string(trim_right(text));
  if (marked || window.corner() != Point{})
    text += formatted("   (from x={} y={})", window.x, window.y);
  for (Integer y = window.y; y < window.y + window.height; ++y) {
    text += marked && y == marked->y ? "\n  > " : "\n    ";
    for (const auto& [title, cells] : panels) {
      if (&cells != &panels[0].second) text.append(pitch - width, ' ');
      for (Integer x = window.x; x < window.x + window.width; ++x)
        text += glyphs[std::min<std::size_t>(cells.state_at({x, y}), glyphs.size() - 1)];
    }
  }
  if (!marked) return text + '\n';
  const std::size_t column = glyphs[1].size() * Integer(marked->x - window.x).get_ui();
  return text + formatted("\n    {:>{}}{:>{}}\n", '^', column + 1, '^', pitch);
}

}  // namespace

Difference difference_between(const Pattern& expected, const Pattern& actual,
                              const Integer& generation, const Topology& topology,
                              unsigned states) {
  const Pattern wrong = expected ^ actual;
  const Point cell = first_cell(wrong);
  const Integer count = wrong.population();
  const std::string outcome =
      has_states(expected) || has_states(actual)
          ? formatted("state {}, got state {}", expected.state_at(cell), actual.state_at(cell))
          : (expected.contains(cell) ? "alive, got dead" : "dead, got alive");
  const std::string message =
      formatted("generation {}: {} {}; first at x={} y={}: expected {}", generation, count,
                count == 1 ? "cell differs" : "cells differ", cell.x, cell.y, outcome);
  Difference difference{{}, message, generation, cell, {}, {}, {}};
  try {
    const Box own{cell.x, cell.y, 1, 1};
    Box whole = enclose(expected.bounds().value_or(own), actual.bounds().value_or(own));
    whole = topology.is_finite() ? enclose(whole, box_of(topology.size())) : padded(whole, 1);
    const Box window = window_around(cell, whole);
    difference.grids =
        draw_panels({{"expected", expected.cropped(window)}, {"actual", actual.cropped(window)}},
                    window, states, cell);
  } catch (const std::bad_alloc&) {
    difference.grids.clear();  // the verdict stands without its picture
  }
  return difference;
}

std::string draw_start_and_answers(const Frame& start, const Pattern& expected,
                                   const Pattern& actual) {
  Pattern all = start.pattern | expected | actual;
  if (const Size size = start.topology.size(); start.topology.is_finite())
    all = all | Pattern({{0, 0}, {size.width - 1, size.height - 1}});
  const Pattern wrong = expected ^ actual;
  const Box whole = all.bounds().value_or(Box{});
  const Box window = window_around(wrong.empty() ? whole.corner() : first_cell(wrong), whole);
  return draw_panels({{"given", start.pattern}, {"expected", expected}, {"actual", actual}}, window,
                     2, {});
}

std::string describe_cause(const Frame& earlier, const Integer& generation, const Point& cell,
                           const Resources& resources) {
  if (least_step(earlier) > 1) return {};
  const Frame before = advance(earlier, generation - 1 - earlier.generation, resources);
  if (!before.rule.is_life_like())
    return formatted("at generation {} it was in state {}", before.generation,
                     before.pattern.state_at(cell));
  unsigned index = 0;
  for (int place = 0; place < 9; ++place)
    index = 2 * index + (is_live(before, cell + Point{place % 3 - 1, place / 3 - 1}) ? 1 : 0);
  return formatted(
      "at generation {} it was {} with {}", before.generation,
      (index & neighbourhood::kCentre) != 0 ? "alive" : "dead",
      plural(neighbourhood::live_count(index, neighbourhood::cells_of(before.rule.neighbourhood())),
             "live neighbour"));
}

}  // namespace life
