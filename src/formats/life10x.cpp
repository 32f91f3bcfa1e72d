// Life 1.05, which draws blocks at stated positions, Life 1.06, which lists cells,
// and the writer of bare lists.
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "pattern/cell_collector.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

Cell read_pair(std::string_view text, const LineReader& lines) {
  const std::string_view x = take_word(text);
  const std::string_view y = take_word(text);
  if (y.empty() || !text.empty()) {
    throw Error("expected two numbers, x and y; the line is mistyped or the file is cut short",
                lines.place());
  }
  return {lines.parse(x, parse_coordinate), lines.parse(y, parse_coordinate)};
}

void write_life106_header(const FrameView& view, TextOut& out) {
  warn_if_unlike_in_golly(view);
  out.put("#Life 1.06\n");
  const Notes& notes = view.frame.notes;
  if (!notes.name.empty()) out.print("#D Name: {}\n", comment_text(notes.name));
  if (!notes.author.empty()) out.print("#D Author: {}\n", comment_text(notes.author));
  for (const std::string& comment : notes.comments)
    out.print("#D{}{}\n", comment.empty() ? "" : " ", comment_text(comment));
  if (view.options.view) out.print("#D life view={}\n", format_box(*view.options.view));
  if (view.frame.rule != Rule()) out.print("#R {}\n", view.frame.rule.name());
}

}  // namespace

Evidence detect_life10x(std::string_view line) {
  const bool has_header =
      line == "#Life" || (line.starts_with("#Life") && trim(line.substr(5)).starts_with("1.0"));
  return has_header || (line.size() > 2 && numbers_after("#P", line)) ? Evidence::suggests
                                                                      : Evidence::none;
}

std::optional<Record> read_life10x(const ParseContext& context) {
  LineReader& lines = context.lines;
  auto line = lines.next_filled();
  if (!line) return std::nullopt;
  Record record = context.new_record(Format::life106);
  CellCollector cells;
  Cell block;
  std::optional<Topology> board;
  for (bool announced = false; line; line = lines.next_filled()) {
    std::string_view rest = *line;
    const std::string_view mark = take_word(rest);
    if (mark == "#Life") {
      if (std::exchange(announced, true)) {
        lines.unread();
        break;
      }
    } else if (const auto corner = numbers_after("#P", *line)) {
      block = corner->empty() ? Cell{} : read_pair(*corner, lines);
    } else if (const auto rule = rule_after("#R", *line)) {
      FileRule stated(context);
      stated.read(*rule, lines.place_of(*rule), record);
      board = stated.finish(record);
    } else if (*line == "#N") {
      record.rule = Rule();
    } else if (line->starts_with('#')) {
      // #D is the only comment that these formats have, so a name travels as "#D Name:".
      record.add_comment_line(
          mark == "#D" && (trim(rest).starts_with("Name:") || trim(rest).starts_with("Author:"))
              ? rest
              : *line,
          lines.place());
    } else if (line->starts_with('.') || line->starts_with('*')) {
      record.format = Format::life105;
      if (const std::size_t bad = line->find_first_not_of(".*"); bad != line->npos)
        throw Error(formatted("{} is not a cell; Life 1.05 rows hold only . and *",
                              quote_first(line->substr(bad))),
                    lines.place_of(line->substr(bad)));
      for (std::size_t x = line->find('*'); x != line->npos; x = line->find('*', x + 1))
        cells.add({block.x + static_cast<std::int64_t>(x), block.y});
      ++block.y;
    } else {
      cells.add(read_pair(*line, lines));
    }
  }
  record.pattern = cells.take();
  if (board) set_board(record, *board, Point{} - golly_corner(*board));
  return record;
}

void write_cell_list(const FrameView& view, TextOut& out) {
  const bool is_life106 = view.options.format == Format::life106;
  const Box box = view.cells.bounds().value_or(Box{});
  if (!to_cell(box.corner()) || !to_cell(box.corner() + Point{box.width, box.height}))
    throw Error::limit(formatted(
        "the pattern lies beyond 10^18, too far out for {}; use <<format=rle>> or <<format=mc>>",
        is_life106 ? "Life 1.06" : "a list of cells"));
  const auto cells = rows_from(view.cells, {});
  if (is_life106) write_life106_header(view, out);
  // Without a mark of its own, an empty frame would be lost among the others.
  if (!is_life106 && !view.stream.is_first) out.put(view.cells.empty() ? "\n[]\n" : "\n");
  const bool rows_first = view.options.format == Format::rowcol;
  cells->for_each_cell([&](Cell cell) {
    out.print("{} {}\n", rows_first ? cell.y : cell.x, rows_first ? cell.x : cell.y);
  });
}

}  // namespace life
