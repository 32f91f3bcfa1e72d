// Life 1.05, which draws blocks at stated positions, and Life 1.06, which lists cells.
#include "formats/life10x.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/golly_limits.hpp"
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

void read_row(std::string_view row, Cell start, const LineReader& lines, CellCollector& cells) {
  for (; !row.empty(); row.remove_prefix(1), ++start.x) {
    if (row[0] == '*') {
      cells.add(start);
    } else if (row[0] != '.') {
      throw Error(formatted("{} is not a cell; Life 1.05 rows hold only . and *", quote_first(row)),
                  lines.place_of(row));
    }
  }
}

bool is_life10x_header(std::string_view line) {
  return take_prefix(line, "#Life") && (line.empty() || trim(line).starts_with("1.0"));
}

}  // namespace

Evidence detect_life105(std::string_view line) {
  return (is_life10x_header(line) && !line.ends_with('6')) ||
                 (line.size() > 2 && numbers_after("#P", line))
             ? Evidence::suggests
             : Evidence::none;
}

Evidence detect_life106(std::string_view line) {
  return is_life10x_header(line) && line.ends_with('6') ? Evidence::suggests : Evidence::none;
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
      const RuleField field = read_rule_field(*rule, context);
      record.rule = field.rule;
      board = field.topology;
    } else if (*line == "#N") {
      record.rule = Rule();
    } else if (line->starts_with('#')) {
      // #D is the only comment that these formats have, so a name travels as "#D Name:".
      record.add_any_comment(
          mark == "#D" && (trim(rest).starts_with("Name:") || trim(rest).starts_with("Author:"))
              ? rest
              : *line,
          lines.place());
    } else if (line->starts_with('.') || line->starts_with('*')) {
      record.format = Format::life105;
      read_row(*line, block, lines, cells);
      ++block.y;
    } else {
      cells.add(read_pair(*line, lines));
    }
  }
  record.pattern = cells.take();
  if (board) set_board(record, *board, Point{} - golly_corner(*board));
  return record;
}

void write_life106(const FrameView& view, TextOut& out) {
  const Box box = view.cells.bounds().value_or(Box{});
  if (!to_cell(box.corner()) || !to_cell(box.corner() + Point{box.width, box.height})) {
    throw Error::limit(
        "the pattern lies beyond 10^18, too far out for Life 1.06; use -f rle or -f mc");
  }
  const auto cells = rows_from(view.cells, {});
  warn_if_unlike_in_golly(view);
  const Notes& notes = view.frame.notes;
  out.put("#Life 1.06\n");
  if (!notes.name.empty()) out.print("#D Name: {}\n", comment_text(notes.name));
  if (!notes.author.empty()) out.print("#D Author: {}\n", comment_text(notes.author));
  for (const std::string& comment : notes.comments)
    out.print("#D{}{}\n", comment.empty() ? "" : " ", comment_text(comment));
  if (view.options.view) out.print("#D life view={}\n", format_box(*view.options.view));
  if (view.frame.rule != Rule()) out.print("#R {}\n", view.frame.rule.name());

  cells->for_each_cell([&](Cell cell) { out.print("{} {}\n", cell.x, cell.y); });
}

}  // namespace life
