// Between frames and the arrays of the library's caller.
#include "formats/array.hpp"

#include <algorithm>

#include "formats/board.hpp"
#include "pattern/boards.hpp"
#include "pattern/state_rows.hpp"

namespace life {

void require_length(std::size_t length, const Integer& needed) {
  if (needed != length)
    throw Error(formatted("an array has {} values, where {} are needed; give it that size", length,
                          needed));
}

void require_whole(const BoardArray& boards) {
  if (boards.size.width < 0 || boards.size.height < 0)
    throw Error("a side of the boards is negative; give sides of 0 or more");
  require_length(boards.states.size(),
                 Integer(boards.size.width) * boards.size.height * boards.count);
}

void require_states_of(const Rule& rule, const BoardArray& boards, std::size_t index) {
  const auto states = boards[index];
  const auto wrong = std::find_if(states.begin(), states.end(),
                                  [&](std::uint8_t state) { return state >= rule.states(); });
  if (wrong == states.end()) return;
  const auto cell = wrong - states.begin();
  throw Error(formatted(
      "the value {} in row {}, column {}{} is no state of the rule {}; use 0 for a dead cell, and "
      "{}",
      *wrong, cell / boards.size.width, cell % boards.size.width,
      boards.count > 1 ? formatted(" of board {}", index) : "", rule.name(),
      rule.states() == 2 ? "1 for a live one" : formatted("at most {}", rule.states() - 1)));
}

Pattern pattern_in(const BoardArray& boards, std::size_t index, const Rule& rule) {
  const auto width = static_cast<std::size_t>(boards.size.width);
  StateRowBuilder cells;
  for (std::size_t first = 0; first < boards.cells_each(); first += width)
    cells.add_row(static_cast<std::int64_t>(first / width), 0, boards[index].subspan(first, width));
  Pattern pattern = cells.take();
  if (has_states(pattern)) require_states_of(rule, boards, index);
  return pattern;
}

Frame place_array(const BoardArray& boards, std::size_t index, const BoardOptions& options) {
  require_whole(boards);
  if (index >= boards.count)
    throw Error(formatted("there is no board {}; give one below {}", index, boards.count));
  Record record;
  record.format = Format::npy;
  record.pattern = pattern_in(boards, index, options.rule.value_or(Rule()));
  record.extent = box_of(boards.size);
  record.is_board = boards.cells_each() > 0;
  return to_frame(record, options, {});
}

void copy_states(const Pattern& pattern, const Box& box, std::span<std::uint8_t> states) {
  require_length(states.size(), abs(box.width) * box.height);
  if (states.empty()) return;
  const StateRows rows(pattern.cropped(box), box.corner());
  const std::size_t width = box.width.get_ui();
  for (std::int64_t y = 0; y < box.height; ++y, states = states.subspan(width))
    rows.copy_row(y, 0, states.first(width));
}

void fill_soups(const Soups& soups, std::span<std::uint8_t> boards) {
  const BoardArray shape{soups.first.size, soups.count, boards};
  require_whole(shape);
  Boards one{shape.size};
  for (std::size_t index = 0; index < shape.count && !boards.empty(); ++index) {
    one.words.clear();
    one.add(soups.at(index));
    one[0].copy_states(boards.subspan(index * shape.cells_each(), shape.cells_each()));
    stop_point(one.words.size());
  }
}

}  // namespace life
