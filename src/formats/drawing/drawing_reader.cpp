#include "formats/drawing/drawing_reader.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/grid_rows.hpp"

namespace life {
namespace {

using Line = Sheet::Line;

bool is_bang_comment(const Line& line) { return trim(line.text).starts_with('!'); }

/// Reads to the end, or with `one_block` to the first blank line after two rows together.
void collect(LineReader& lines, bool one_block, Sheet& sheet) {
  std::size_t rows_together = 0;
  while (const auto text = lines.next()) {
    if (one_block && rows_together >= 2 && trim(*text).empty()) return lines.unread();
    sheet.add(*text, lines.line_number());
    const GlyphTally& tally = sheet.lines().back().tally;
    if (tally.is_empty()) rows_together = 0;
    if (tally.glyphs > tally.others && !is_claim(*text)) ++rows_together;
  }
}

bool is_plaintext(const Sheet& sheet, const Palette& palette, const ParseContext& context) {
  if (context.options.format) return context.options.format == Format::cells;
  if (palette.dead != '.' && palette.dead != 0) return false;
  if (palette.live != 'O' && palette.live != '*' && palette.live != 0) return false;
  bool commented = false;
  bool leading = true;
  for (const Line& line : sheet.lines()) {
    const bool parted = trim(line.text).find_first_of(" \t,;") != std::string_view::npos;
    if (line.tally.is_all_glyphs() && parted) return false;
    commented = commented || (leading && is_bang_comment(line) && !is_claim(line.text));
    leading = leading && (line.tally.is_empty() || is_bang_comment(line));
  }
  return commented || palette.live == 'O' || format_for_path(context.lines.name()) == Format::cells;
}

/// Whether the input opens with two equal, full blocks of rows. With no name and no claim, that is
/// a trace, even in the glyphs of plaintext.
bool opens_like_trace(const ParseContext& context) {
  if (context.options.format || format_for_path(context.lines.name()) == Format::cells)
    return false;
  std::array<std::vector<std::size_t>, 2> widths;
  bool named = false;
  context.lines.hold();
  for (std::vector<std::size_t>& block : widths) {
    Sheet sheet(context.lines.name());
    collect(context.lines, true, sheet);
    for (const Line& line : sheet.lines()) {
      named = named || is_claim(line.text) || line.text.starts_with("!Name");
      if (line.tally.is_all_glyphs()) block.push_back(line.tally.glyphs);
    }
  }
  context.lines.rewind();
  return !named && widths[0].size() > 1 && widths[0] == widths[1] &&
         std::ranges::count(widths[0], widths[0][0]) == std::ssize(widths[0]);
}

/// The two numbers of a line like `5 8`, `5,8` or `5x8`.
std::optional<Size> dimensions_in(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  text = trim(text);
  const std::size_t first_end = text.find_first_not_of(kDigits);
  const std::size_t second = text.find_first_not_of(" \t,;xX", first_end);
  if (first_end == 0 || first_end > 9 || second == std::string_view::npos || second == first_end)
    return std::nullopt;
  const std::string_view rest = text.substr(second);
  const std::string_view number = rest.substr(0, rest.find_first_not_of(kDigits));
  if (number.empty() || number.size() > 9 || !GlyphTally(rest.substr(number.size())).is_empty())
    return std::nullopt;
  return Size{parse_coordinate(text.substr(0, first_end)), parse_coordinate(number)};
}

bool is_either_way(Size stated, Size size) {
  return stated == size || stated == Size{size.height, size.width};
}

/// Whether the first of these lines gives the size of the rest.
bool states_dimensions(Rows rows) {
  const auto stated = dimensions_in(rows[0].text);
  if (!stated) return false;
  const auto height = std::count_if(rows.begin() + 1, rows.end(),
                                    [](const Line& line) { return !line.tally.is_empty(); });
  return height > 0 &&
         is_either_way(*stated, {static_cast<std::int64_t>(rows.back().tally.glyphs), height});
}

/// A `!` in place of a row's first cell would turn that row into a comment.
void refuse_rows_behind_bangs(const Sheet& sheet) {
  const Rows lines = sheet.lines();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const GlyphTally& tally = lines[i].tally;
    const auto is_row_as_long = [&](std::size_t other) {
      return other < lines.size() && lines[other].tally.is_all_glyphs() &&
             lines[other].tally.glyphs == tally.glyphs + 1;
    };
    const bool only_cells =
        trim(lines[i].text).find_first_not_of(".O*", 1) == std::string_view::npos;
    if (is_bang_comment(lines[i]) && only_cells && tally.glyphs > 0 &&
        (is_row_as_long(i - 1) || is_row_as_long(i + 1))) {
      throw Error(
          "this looks like a row with ! for its first cell; mend it, or put a space after the !",
          sheet.place(lines[i]));
    }
  }
}

/// From the first row to the last.
Rows find_rows(const Sheet& sheet, const Palette& palette, bool plaintext) {
  const auto is_row = [&](const Line& line) {
    if (is_claim(line.text) || (plaintext && is_bang_comment(line))) return false;
    return is_meant_as_row(line, palette) ||
           (plaintext && is_meant_as_row(line, {palette.live == 'O' ? U'*' : U'O', '.'}));
  };
  Rows rows = sheet.lines();
  const auto ends_in_note = [&] {
    const Line& last = rows.back();
    const bool like_row_above = rows.size() > 1 && last.tally.is_all_glyphs() &&
                                last.tally.glyphs == rows.end()[-2].tally.glyphs;
    return last.tally.is_empty() ||
           (has_comment_marker(trim(last.text)) && !is_row(last) && !like_row_above);
  };
  while (!rows.empty() && ends_in_note()) rows = rows.first(rows.size() - 1);
  auto first = std::find_if(rows.begin(), rows.end(), is_row);
  if (first != rows.end() && states_dimensions({first, rows.end()}))
    first = std::find_if(first + 1, rows.end(), is_row);
  if (first == rows.end()) return {};

  // A line as wide as the grid, right above it and all in other glyphs, is more likely a row than a
  // title.
  constexpr unsigned kRulers = 1U << kGlyphs.find(U'-') | 1U << kGlyphs.find(U'_');
  if (first != rows.begin()) {
    const Line& above = first[-1];
    const bool underlines_title = (above.tally.seen & ~kRulers) == 0 && first - rows.begin() > 1 &&
                                  first[-2].tally.others > 0;
    if (above.tally.is_all_glyphs() && above.tally.glyphs == first->tally.glyphs &&
        !underlines_title && !states_dimensions({first - 1, rows.end()})) {
      --first;
    }
  }
  return {first, rows.end()};
}

/// Takes in the blank lines around the rows that are rows themselves: in plaintext those after the
/// comments, and in a spreadsheet with no dead glyph those that hold only delimiters.
Rows with_empty_rows(Rows all, Rows rows, bool plaintext) {
  auto first = rows.begin();
  auto end = rows.end();
  const auto is_bare_delimiters = [](const Line& line) {
    return line.tally.is_empty() && line.text.find_first_of(",;\t") != std::string::npos;
  };
  if (plaintext) {
    while (first != all.begin() && first[-1].tally.is_empty()) --first;
    if (first == all.begin() || !is_bang_comment(first[-1])) first = rows.begin();
  } else {
    while (first != all.begin() && is_bare_delimiters(first[-1])) --first;
    while (end != all.end() && is_bare_delimiters(*end)) ++end;
  }
  return {first, end};
}

void read_surroundings(const Sheet& sheet, Rows rows, const ParseContext& context, Record& record) {
  const Size size{record.extent.value().width.get_si(), record.extent.value().height.get_si()};
  for (const Line& line : sheet.lines()) {
    if (line.tally.is_empty() || (&line >= &rows.front() && &line <= &rows.back())) continue;
    const auto stated = dimensions_in(line.text);
    if (!stated) {
      record.add_any_comment(line.text, sheet.place(line));
    } else if (!is_either_way(*stated, size)) {
      context.warn(
          sheet.place(line),
          formatted("this looks like a size, but the grid is {}x{}; the file may be cut short",
                    size.width, size.height));
    }
  }
}

}  // namespace

void DrawingReader::require_like_first(const Record& record) {
  if (!extent_) extent_ = record.extent;
  if (record.extent == extent_ && record.is_board) return;
  const Box& box = record.extent.value();
  throw Error(formatted("this grid is {}x{}, but the first is {}x{}; frames must be equal, and a "
                        "blank line must not split one",
                        box.width, box.height, extent_->width, extent_->height),
              record.place);
}

std::optional<Record> DrawingReader::next(const ParseContext& context) {
  const bool is_trace = context.blocks == Blocks::frames && (extent_ || opens_like_trace(context));
  Sheet sheet(context.lines.name());
  collect(context.lines, context.blocks == Blocks::frames, sheet);
  const auto in_plaintext = [&](const Palette& palette) {
    return !is_trace && is_plaintext(sheet, palette, context);
  };
  Palette palette = sheet.elect_palette();
  if (extent_) {
    palette = {palette_.live != 0 ? palette_.live : palette.live,
               palette_.dead != 0 ? palette_.dead : palette.dead};
  } else if (context.blocks == Blocks::frames && (palette.dead == 0 || in_plaintext(palette))) {
    const bool solid = std::ranges::none_of(sheet.lines(), [](const Line& line) {
      return line.tally.is_all_glyphs() && line.text.find(' ') != std::string::npos;
    });
    if (!solid || in_plaintext(palette)) {
      collect(context.lines, false, sheet);  // a picture, whose blank lines are rows
      palette = sheet.elect_palette();
    }
  }
  const bool plaintext = in_plaintext(palette);
  if (plaintext) {
    palette.dead = '.';
    refuse_rows_behind_bangs(sheet);
  }
  Rows rows = find_rows(sheet, palette, plaintext);
  if (rows.empty()) {
    const auto lines = sheet.lines();
    const auto text = std::ranges::find_if(lines, [&](const Line& line) {
      return !line.tally.is_empty() &&
             (!extent_ || !has_comment_marker(trim(line.text)) || is_claim(line.text));
    });
    if (text == lines.end()) return std::nullopt;
    throw Error(extent_ ? "this text follows the last grid; remove it, or move it above the first"
                        : "there is no grid here, and no other format that life knows; draw cells "
                          "with * and ·, or give RLE",
                sheet.place(*text));
  }

  Record record = context.new_record(Format::grid);
  record.place = sheet.place(rows[0]);
  if (plaintext || palette.dead == 0) rows = with_empty_rows(sheet.lines(), rows, plaintext);
  if (plaintext) {
    read_plaintext_rows(sheet, rows, context, record);
  } else if (palette.dead == 0) {
    read_open_rows(sheet, rows, palette.live, context, record);
  } else {
    read_board_rows(sheet, rows, palette, record);
  }
  read_surroundings(sheet, rows, context, record);
  record.glyphs = to_utf8(palette.live != 0 ? palette.live : U'*') +
                  to_utf8(palette.dead != 0 ? palette.dead : U'·');
  if (record.is_board && rows.front().number == record.place.line)
    record.last_line = rows.back().number;
  if (record.is_board || extent_) require_like_first(record);
  palette_ = palette;
  return record;
}

}  // namespace life
