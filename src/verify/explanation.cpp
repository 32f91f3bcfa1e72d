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

std::string draw_row(const Pattern& pattern, const Box& window, const Integer& y,
                     unsigned states = 2) {
  const auto glyphs = state_glyphs(states, {"*", "·"});
  std::string row;
  for (Integer x = window.x; x < window.x + window.width; ++x)
    row += glyphs[std::min<std::size_t>(pattern.state_at({x, y}), glyphs.size() - 1)];
  return row;
}

}  // namespace

std::string describe_wrong_cells(const Pattern& expected, const Pattern& actual,
                                 const Integer& generation) {
  const Pattern wrong = expected ^ actual;
  const Point cell = first_cell(wrong);
  const Integer count = wrong.population();
  const std::string states =
      has_states(expected) || has_states(actual)
          ? formatted("state {}, got state {}", expected.state_at(cell), actual.state_at(cell))
          : (expected.contains(cell) ? "alive, got dead" : "dead, got alive");
  return formatted("generation {}: {} {}; first at x={} y={}: expected {}", generation, count,
                   count == 1 ? "cell differs" : "cells differ", cell.x, cell.y, states);
}

std::string draw_start_and_answers(const Frame& start, const Pattern& expected,
                                   const Pattern& actual) {
  Pattern all = start.pattern | expected | actual;
  if (const Size size = start.topology.size(); start.topology.is_finite())
    all = all | Pattern({{0, 0}, {size.width - 1, size.height - 1}});
  const Pattern wrong = expected ^ actual;
  const Box whole = all.bounds().value_or(Box{});
  const Box window = window_around(wrong.empty() ? whole.corner() : first_cell(wrong), whole);
  const std::size_t pitch = std::max<std::size_t>(window.width.get_ui(), 8) + 3;
  const std::string gap(pitch - window.width.get_ui(), ' ');
  std::string text = formatted(
      "    {:<{}}{:<{}}actual{}\n", "given", pitch, "expected", pitch,
      window.corner() == Point{} ? "" : formatted("   (from x={} y={})", window.x, window.y));
  for (Integer y = window.y; y < window.y + window.height; ++y) {
    text += formatted("    {}{}{}{}{}\n", draw_row(start.pattern, window, y), gap,
                      draw_row(expected, window, y), gap, draw_row(actual, window, y));
  }
  return text;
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

std::string draw_side_by_side(const Pattern& expected, const Pattern& actual, const Point& cell,
                              const Topology& topology, unsigned states) {
  const Box own{cell.x, cell.y, 1, 1};
  Box whole = enclose(expected.bounds().value_or(own), actual.bounds().value_or(own));
  whole = topology.is_finite() ? enclose(whole, box_of(topology.size())) : padded(whole, 1);
  const Box window = window_around(cell, whole);
  const Pattern left = expected.cropped(window);
  const Pattern right = actual.cropped(window);

  const std::size_t each = state_glyphs(states, {"*", "·"})[1].size();
  const std::size_t width = each * window.width.get_ui();
  const std::size_t pitch = std::max<std::size_t>(width, 8) + 3;
  std::string text =
      formatted("    {:<{}}actual   (from x={} y={})\n", "expected", pitch, window.x, window.y);
  for (Integer y = window.y; y < window.y + window.height; ++y) {
    text += formatted("  {} {}{}{}\n", y == cell.y ? '>' : ' ', draw_row(left, window, y, states),
                      std::string(pitch - width, ' '), draw_row(right, window, y, states));
  }
  return text + formatted("    {:>{}}{:>{}}\n", '^', each * Integer(cell.x - window.x).get_ui() + 1,
                          '^', pitch);
}

}  // namespace life
