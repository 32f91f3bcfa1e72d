#include "formats/drawing/grid_rows.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "pattern/row_builder.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

using Line = Sheet::Line;

Error third_glyph(const Sheet& sheet, const Line& line, std::string_view at,
                  const Palette& palette) {
  const auto name = [](char32_t glyph) { return glyph == 0 ? "nothing" : quote(to_utf8(glyph)); };
  return Error(formatted("{} is not a cell; this drawing uses {} for live and {} for dead",
                         quote_first(at), name(palette.live), name(palette.dead)),
               sheet.place(line, at));
}

std::string_view indentation(const Line& line) {
  return {line.text.data(), trim(line.text).data()};
}

/// The number of lines from each row to the next, if that is always the same.
std::optional<std::size_t> even_spacing(Rows rows, const Line** odd_one = nullptr) {
  std::optional<std::size_t> step;
  const Line* before = rows.data();
  for (const Line& line : rows.subspan(1)) {
    if (line.tally.is_empty()) continue;
    const auto gap = static_cast<std::size_t>(&line - before);
    if (step && gap != *step) {
      if (odd_one != nullptr) *odd_one = gap > 1 ? before + 1 : &rows[1];
      return std::nullopt;
    }
    step = gap;
    before = &line;
  }
  return step.value_or(1);
}

/// Gathers rows that must all be as long.
class EqualRows {
 public:
  explicit EqualRows(const Sheet& sheet) : sheet_(sheet) {}

  RowBuilder start() { return {cells_, std::ssize(widths_)}; }
  void end(RowBuilder& row, const Line& line) { widths_.emplace_back(row.finish(), &line); }

  void finish(Record& record) {
    // Most rows are right, so the middle width is the true one even when the first row is wrong.
    std::vector<std::int64_t> sorted;
    for (const auto& row : widths_) sorted.push_back(row.first);
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::nth_element(sorted.begin(), middle, sorted.end());
    for (const auto& [width, line] : widths_) {
      if (width == *middle) continue;
      const bool cut = width < *middle && line == widths_.back().second;
      throw Error(formatted("this row has {}, but others have {}; {}",
                            plural(static_cast<std::size_t>(width), "cell"), *middle,
                            cut ? "the file may be cut short" : "make all rows equally long"),
                  sheet_.place(*line));
    }
    record.pattern = pattern_of(std::move(cells_));
    record.extent = Box{0, 0, *middle, std::ssize(widths_)};
    record.is_board = true;
  }

 private:
  const Sheet& sheet_;
  BitRows cells_;
  std::vector<std::pair<std::int64_t, const Line*>> widths_;
};

/// Returns the number of characters from one cell to the next.
std::size_t read_board_row(const Sheet& sheet, const Line& line, const Palette& palette,
                           RowBuilder& row) {
  std::size_t first_gap = 0;
  std::size_t gap = 0;
  std::size_t delimiters = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    const Character character = first_character(rest);
    if (character.code == palette.live || character.code == palette.dead) {
      if (row.width() == 1) first_gap = gap;
      if (row.width() > 0 && delimiters > 1) {
        throw Error("the cell before this one is empty; fill it in", sheet.place(line, rest));
      }
      if (row.width() > 0 && (gap > 0) != (first_gap > 0)) {
        throw Error("some cells of this row are parted and some are not; part all or none",
                    sheet.place(line, rest));
      }
      row.add(character.code == palette.live);
      gap = delimiters = 0;
    } else if (is_separator(character.code)) {
      ++gap;
      delimiters += is_delimiter(character.code) ? 1U : 0U;
    } else {
      throw third_glyph(sheet, line, rest, palette);
    }
    rest.remove_prefix(character.size);
  }
  return first_gap + 1;
}

/// A spreadsheet whose dead cells were left empty.
void read_fields(const Sheet& sheet, Rows rows, std::size_t indent, char32_t live, Record& record) {
  EqualRows grid(sheet);
  for (const Line& line : rows) {
    RowBuilder row = grid.start();
    bool filled = false;
    for (auto rest = std::string_view(line.text).substr(std::min(indent, line.text.size()));
         !rest.empty();) {
      const Character character = first_character(rest);
      if (is_delimiter(character.code)) {
        row.add(std::exchange(filled, false));
      } else if (!is_separator(character.code) &&
                 (character.code != live || std::exchange(filled, true))) {
        throw Error(
            formatted("{} is not a cell of its own; put one glyph or nothing between delimiters",
                      quote_first(rest)),
            sheet.place(line, rest));
      }
      rest.remove_prefix(character.size);
    }
    row.add(filled);
    grid.end(row, line);
  }
  grid.finish(record);
}

/// Reads ragged rows. `state_of` gives a character's state, or none if it is no cell.
template <class StateOf>
void read_picture(const Sheet& sheet, const std::vector<const Line*>& rows, std::size_t indent,
                  const Palette& palette, StateOf state_of, Record& record) {
  BitRows cells;
  Size size;
  for (const Line* line : rows) {
    RowBuilder row(cells, size.height++);
    std::string_view rest = trim_right(line->text);
    for (rest.remove_prefix(std::min(indent, rest.size())); !rest.empty();) {
      const Character character = first_character(rest);
      const std::optional<bool> live = state_of(character.code);
      if (!live) throw third_glyph(sheet, *line, rest, palette);
      row.add(*live);
      rest.remove_prefix(character.size);
    }
    size.width = std::max(size.width, row.finish());
  }
  record.pattern = pattern_of(std::move(cells));
  record.extent = Box{0, 0, size.width, size.height};
  record.grid = {*record.extent, rows[0]->number,
                 rows.size() > 1 ? rows[1]->number - rows[0]->number : 1, indent + 1};
}

/// The bytes of blank space that all rows start with.
std::size_t shared_indentation(Rows rows) {
  std::optional<std::string_view> shared;
  for (const Line& line : rows) {
    if (line.tally.is_empty()) continue;
    const std::string_view own = indentation(line);
    const std::string_view so_far = shared.value_or(own);
    shared = {own.begin(),
              std::mismatch(own.begin(), own.end(), so_far.begin(), so_far.end()).first};
  }
  return shared.value_or("").size();
}

}  // namespace

void read_board_rows(const Sheet& sheet, Rows rows, const Palette& palette, Record& record) {
  EqualRows grid(sheet);
  std::size_t column_step = 1;
  for (const Line& line : rows) {
    if (line.tally.is_empty()) continue;
    RowBuilder row = grid.start();
    column_step = read_board_row(sheet, line, palette, row);
    grid.end(row, line);
  }
  const Line* blank = nullptr;
  const auto line_step = even_spacing(rows, &blank);
  if (!line_step) {
    throw Error("a blank line splits the drawing; remove it, or fill it with dead cells",
                sheet.place(*blank));
  }
  grid.finish(record);
  record.grid = {record.extent.value(), rows[0].number, *line_step,
                 count_characters(indentation(rows[0])) + 1, column_step};
}

void read_open_rows(const Sheet& sheet, Rows rows, char32_t live, const ParseContext& context,
                    Record& record) {
  const std::size_t indent = shared_indentation(rows);
  bool delimited = false;
  bool spaced = false;
  bool padded = false;
  bool ragged = false;
  for (const Line& line : rows) {
    if (line.tally.is_empty()) continue;
    const std::string_view cells = trim_right(line.text).substr(indent);
    delimited = delimited || cells.find_first_of(",;\t") != std::string_view::npos;
    spaced = spaced || count_characters(cells) > line.tally.glyphs + line.tally.others;
    padded = padded || line.text.ends_with(' ');
    ragged = ragged || line.tally.glyphs != rows[0].tally.glyphs;
  }
  if (delimited) return read_fields(sheet, rows, indent, live, record);
  if (!spaced && !(padded && ragged)) return read_board_rows(sheet, rows, {live, 0}, record);

  // Blank lines are rows of dead cells, unless they come between all rows alike.
  const bool double_spaced = even_spacing(rows) == 2 && rows.size() > 3;
  if (double_spaced)
    context.warn(
        sheet.place(rows[1]),
        "taking these blank lines for double spacing; if they are rows, draw dead cells as dots");
  std::vector<const Line*> kept;
  for (std::size_t i = 0; i < rows.size(); i += double_spaced ? 2 : 1) kept.push_back(&rows[i]);
  read_picture(
      sheet, kept, indent, {live, ' '},
      [live](char32_t code) {
        return code == live || is_space(code) ? std::optional(code == live) : std::nullopt;
      },
      record);
}

void read_plaintext_rows(const Sheet& sheet, Rows rows, const ParseContext& context,
                         Record& record) {
  std::vector<const Line*> kept;
  for (const Line& line : rows) {
    if (trim(line.text).starts_with('!')) {
      record.add_any_comment(line.text, sheet.place(line));
    } else {
      kept.push_back(&line);
    }
  }
  if (rows.size() > 3 && !rows[0].tally.is_empty() && even_spacing(rows) == 2) {
    context.warn(
        sheet.place(rows[1]),
        "in plaintext these blank lines are rows; if they are double spacing, use --from grid");
  }
  record.format = Format::cells;
  read_picture(
      sheet, kept, shared_indentation(rows), {'O', '.'},
      [](char32_t code) {
        return code == 'O' || code == '*' || code == '.' ? std::optional(code != '.')
                                                         : std::nullopt;
      },
      record);
}

}  // namespace life
