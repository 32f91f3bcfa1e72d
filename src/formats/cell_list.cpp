#include "formats/cell_list.hpp"

#include <algorithm>
#include <utility>

#include "base/machine.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "formats/drawing/terminal_text.hpp"
#include "formats/pairs.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

bool is_binary(const Cell& pair) {
  return (pair.x == 0 || pair.x == 1) && (pair.y == 0 || pair.y == 1);
}

/// A line that is mostly digits was meant as cells, whatever is wrong with it.
void refuse_broken_pair(std::string_view text, const Place& place) {
  const auto digits = std::ranges::count_if(text, is_digit);
  if (digits > 0 && digits >= std::ranges::count_if(text, is_letter) && !has_comment_marker(text) &&
      !is_ruled(text.substr(0, 2)))
    throw Error(
        formatted("{} is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)",
                  quote(text)),
        place);
}

}  // namespace

Evidence recognise_cell_list(Opening lines) {
  bool is_sure = false;
  bool has_heading = false;
  std::size_t pair_lines = 0;
  std::size_t other_numbers = 0;
  for (const std::string& text : lines) {
    // A long line was cut, perhaps inside a pair.
    const auto line = PairLine::parse(
        text.size() > 2048 ? std::string_view(text).substr(0, text.find_last_of(")]") + 1) : text);
    if (line) {
      pair_lines += line->pairs.empty() ? 0U : 1U;
      is_sure = is_sure || !std::ranges::all_of(line->pairs, is_binary) || line->rows_first ||
                (!line->pairs.empty() && (has_heading || text.find('(') != std::string::npos));
    } else if (const std::size_t numbers = bare_numbers(text).size();
               numbers > 0 && !(text.size() > 2 && is_all_glyphs(text))) {
      other_numbers += numbers > 1 ? 1U : 0U;
    } else if (const LineShape shape(text);
               (!shape.has_more_kinds && shape.count > 2 &&
                !(shape.is_uniform() && is_ruled(text) && pair_lines > 1)) ||
               text.find_first_of("[|") == 0 || is_all_glyphs(text)) {
      return Evidence::none;  // a row of a drawing, under its size
    } else {
      has_heading = has_heading || axes_in_heading(text);
    }
  }
  // A size, and then a matrix with two columns.
  while (!lines.empty() && !PairLine::parse(lines[0])) lines = lines.subspan(1);
  const auto first = lines.empty() ? std::nullopt : PairLine::parse(lines[0]);
  const auto is_binary_line = [](const std::string& text) {
    return text.find_first_not_of("01 \t,;") == std::string::npos;
  };
  if (first && first->is_bare && first->pairs.size() == 1 && lines.size() > 1 &&
      std::all_of(lines.begin() + 1, lines.end(), is_binary_line)) {
    const auto rows = std::ssize(lines) - 1;
    const auto columns = static_cast<std::int64_t>(LineShape(lines[1]).count);
    if (first->pairs[0] == Cell{columns, rows} || first->pairs[0] == Cell{rows, columns} ||
        pair_lines == 1)
      return Evidence::none;
  }
  return is_sure && pair_lines > other_numbers ? Evidence::suggests : Evidence::none;
}

DrawnLine* CellListReader::peek(LineReader& lines) {
  if (pending_.empty()) {
    if (const auto text = lines.next()) add_shown_lines(*text, lines.line_number(), pending_);
  }
  return pending_.empty() ? nullptr : &pending_.front();
}

bool CellListReader::read_caption(std::string_view text, const Place& place, bool has_cells,
                                  const ParseContext& context, Record& record) {
  const auto label = find_label(text);
  if (label && label->rank <= label_rank_.value_or(label->rank)) {
    if (!label_rank_) labels_follow_ = has_cells && label->number == 0;
    label_rank_ = label->rank;
    if (label_ || (has_cells && !labels_follow_)) return false;
    label_ = label->number;
  }
  if (!rows_first_) rows_first_ = axes_in_heading(text);
  record.add_any_comment(text, place);
  if (!is_claim(text) && !facts_.read_line(text, place, context) && !label)
    refuse_broken_pair(text, place);
  return true;
}

void CellListReader::place_cells(std::vector<Cell> cells, const ParseContext& context,
                                 Record& record) {
  if (context.options.format) rows_first_ = context.options.format == Format::rowcol;
  if (!rows_first_) note_order_of_axes(record.place, context);
  rows_first_ = rows_first_.value_or(false);
  for (Cell& cell : cells) {
    if (*rows_first_) std::swap(cell.x, cell.y);
  }
  record.pattern = Pattern(std::move(cells));
  record.cell_style = CellStyle::list;
  record.has_true_positions = true;
  record.is_in_series = previous_.has_value();
  facts_.apply(record, context);
  if (label_rank_ || label_)
    record.label = labels_.next(std::exchange(label_, std::nullopt), record.pattern == previous_);
  previous_ = record.pattern;
}

std::optional<Record> CellListReader::next(const ParseContext& context) {
  LineReader& lines = context.lines;
  if (!json_ && !previous_ && opens_with_json_object(lines)) json_.emplace();
  if (json_) return json_->next(context);

  Record record = context.new_record(Format::coords);
  std::vector<Cell> cells;
  bool has_cells = false;
  bool is_closed = false;  // a bracket or a blank line has ended the list
  bool is_bare = true;
  bool has_prose = false;
  int depth = 0;
  for (; const DrawnLine* const next = peek(lines); pending_.pop_front()) {
    const std::string_view text = trim(next->text);
    const Place place{lines.name(), next->number};
    const bool is_break =
        next->starts_frame || (context.blocks == Blocks::frames && depth == 0 &&
                               (text.empty() || (is_ruled(text) && !PairLine::parse(text))));
    is_closed = is_closed || (has_cells && is_break);
    if (text.empty()) continue;
    const auto line = PairLine::parse(text);
    if (!line) {
      has_prose = has_prose || (!has_comment_marker(text) && !find_label(text));
      if (const auto numbers = bare_numbers(text);
          !numbers.empty() && (numbers.size() == 1 || !has_cells)) {
        // A pair above a lone number is a size above a count.
        if (cells.size() == 1 && is_bare && !previous_ && !is_closed) {
          facts_.read_numbers({cells[0].x, cells[0].y}, record.place);
          cells.clear();
        }
        if (!cells.empty() && !is_closed) refuse_broken_pair(text, place);
        if (!previous_) facts_.read_numbers(numbers, place);
      } else if (!read_caption(text, place, has_cells, context, record)) {
        break;
      }
      continue;
    }
    if (is_closed || (has_cells && depth == 0 && line->is_whole_list)) break;
    if (!line->caption.empty() && !read_caption(line->caption, place, has_cells, context, record))
      break;
    if (!std::exchange(has_cells, true)) record.place = place;
    if (line->rows_first) rows_first_ = line->rows_first;
    is_bare = is_bare && line->is_bare && line->pairs.size() == 1;
    if (cells.size() + line->pairs.size() > cells.capacity())
      require_memory("the list of cells", 3.0 * sizeof(Cell) * static_cast<double>(cells.size()));
    cells.insert(cells.end(), line->pairs.begin(), line->pairs.end());
    is_closed = (depth > 0 || line->is_whole_list) && depth + line->depth_change == 0;
    depth += line->depth_change;
  }
  if (depth != 0)
    throw Error("the list's brackets do not match; the file may be cut short", lines.place());
  // A label with no cells under it is an empty frame, and so is a list that was said to be one.
  if (!has_cells && !previous_ && has_prose && pending_.empty()) return std::nullopt;
  if (!has_cells && !label_) {
    if (previous_ || !context.options.format) return std::nullopt;
    context.warn(record.place, "this list has no cells, so it is read as an empty pattern");
  }

  const auto lies_beyond = [&](const Cell& cell) {
    return &cell == cells.data() || (cell.x < cells[0].x && cell.y < cells[0].y);
  };
  if (is_bare && !previous_ && cells.size() > 2 && std::ranges::all_of(cells, lies_beyond)) {
    const Size first{cells[0].x, cells[0].y};
    if (context.frame_size() == first || context.frame_size() == Size{first.height, first.width}) {
      cells.erase(cells.begin());
    } else if (!context.frame_size() && !context.options.format) {
      context.warn(record.place,
                   "this pair is read as a cell, but it could be the size of the board; give "
                   "--size WxH if it is, or else --from coords");
    }
  }
  place_cells(std::move(cells), context, record);
  return record;
}

void note_order_of_axes(const Place& place, const ParseContext& context) {
  Warnings(context.options)
      .note(place,
            "these cells are read as x y, with x across; if they are row and column, use --from "
            "rowcol");
}

void write_cell_list(const FrameView& view, TextOut& out) {
  const Box box = view.cells.bounds().value_or(Box{});
  if (!to_cell(box.corner()) || !to_cell(box.corner() + Point{box.width, box.height}))
    throw Error::limit(
        "the pattern lies beyond 10^18, too far out for a list of cells; use -f rle or -f mc");
  const auto cells = rows_from(view.cells, {});
  // Without a mark of its own, an empty frame would be lost among the others.
  if (!view.stream.is_first) out.put(view.cells.empty() ? "\n[]\n" : "\n");
  const bool rows_first = view.options.format == Format::rowcol;
  cells->for_each_cell([&](Cell cell) {
    out.print("{} {}\n", rows_first ? cell.y : cell.x, rows_first ? cell.x : cell.y);
  });
}

}  // namespace life
