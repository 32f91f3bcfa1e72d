#include "formats/drawing/grid_rows.hpp"

#include <algorithm>
#include <utility>

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_collector.hpp"
#include "pattern/row_builder.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

std::string_view indentation(const DrawnLine& line) {
  return {line.text.data(), trim(line.text).data()};
}

/// The bytes of blank space that all rows start with.
std::size_t shared_indentation(Rows rows) {
  std::optional<std::string_view> shared;
  for (const DrawnLine& line : rows) {
    if (trim(line.text).empty() || line.is_spacing()) continue;
    const std::string_view own = indentation(line);
    const std::string_view so_far = shared.value_or(own);
    shared = {own.begin(),
              std::mismatch(own.begin(), own.end(), so_far.begin(), so_far.end()).first};
  }
  return shared.value_or("").size();
}

/// The number of lines from each row to the next, if that is always the same.
std::optional<std::size_t> even_spacing(Rows rows, const DrawnLine** odd_one = nullptr) {
  std::optional<std::size_t> step;
  const DrawnLine* before = rows.data();
  for (const DrawnLine& line : rows.subspan(1)) {
    if (line.is_spacing()) continue;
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

class GridReader {
 public:
  GridReader(Rows rows, const Glyphs& glyphs, const ParseContext& context, Record& record)
      : rows_(rows), glyphs_(glyphs), context_(context), record_(record) {}

  void read_board() {
    for_each_row([this](const DrawnLine& line, RowBuilder& row) { read_board_row(line, row); });
    const DrawnLine* blank = nullptr;
    if (!even_spacing(rows_, &blank))
      throw Error(
          "a blank line splits the drawing; remove it, or fill it with dead cells. If it parts two "
          "frames, 'life check' and 'life diff' read them",
          place(*blank));
    finish_board(count_characters(indentation(rows_[0])));
  }

  void read_fields() {
    const std::size_t indent = rows_[0].is_dressed ? 0 : shared_indentation(rows_);
    for_each_row([&](const DrawnLine& line, RowBuilder& row) {
      bool is_filled = false;
      for (auto rest = std::string_view(line.text).substr(std::min(indent, line.text.size()));
           !rest.empty();) {
        const std::string_view character = first_grapheme(rest);
        const char32_t code = first_character(character).code;
        if (is_delimiter(code)) {
          row.add(std::exchange(is_filled, false));
        } else if (!is_separator(code) &&
                   (character != glyphs_.live || std::exchange(is_filled, true))) {
          throw Error(
              formatted("{} is not a cell of its own; put one glyph or nothing between delimiters",
                        quote(character)),
              place(line, rest));
        }
        rest.remove_prefix(character.size());
      }
      row.add(is_filled);
    });
    finish_board(0);
    record_.grid.reset();  // empty fields have no width
  }

  void read_padded() {
    for_each_row(
        [this](const DrawnLine& line, RowBuilder& row) { read_spaces(line, line.text, row); });
    column_step_ = count_characters(glyphs_.dead);
    finish_board(0);
  }

  void read_counted(Size size) {
    for_each_row([this](const DrawnLine& line, RowBuilder& row) {
      read_spaces(line, trim_right(line.text), row);
    });
    for (const auto& [width, line] : widths_) {
      if (width > size.width)
        throw Error(
            formatted(
                "this row has {} cells, but the board is {} wide; check --size and --in-glyphs",
                width, size.width),
            place(*line));
    }
    column_step_ = count_characters(glyphs_.dead);
    finish({size.width, std::max(size.height, std::ssize(widths_))}, 0, 1);
    record_.is_board = true;
  }

  void read_picture() {
    // Blank lines are rows of dead cells, unless they come between all rows alike.
    const bool is_double_spaced = even_spacing(rows_) == 2 && rows_.size() > 3;
    if (is_double_spaced)
      context_.warn(
          place(rows_[1]),
          "taking these blank lines for double spacing; if they are rows, draw dead cells as dots");
    if (glyphs_.dead.empty()) glyphs_.dead = " ";
    const std::size_t step = is_double_spaced ? 2 : 1;
    const std::size_t indent =
        shared_indentation(rows_) / glyphs_.dead.size() * glyphs_.dead.size();
    for (std::size_t i = 0; i < rows_.size(); i += step)
      add_ragged_row(rows_[i], indent, [&](std::string_view text, RowBuilder& row) {
        read_spaces(rows_[i], text, row);
      });
    finish_ragged(indent, step);
  }

  void read_plaintext() {
    if (rows_.size() > 3 && rows_[0].is_row() && even_spacing(rows_) == 2)
      context_.warn(
          place(rows_[1]),
          "in plaintext these blank lines are rows; if they are double spacing, use --from grid");
    glyphs_ = {"O", "."};
    const std::size_t indent = shared_indentation(rows_);
    for (const DrawnLine& line : rows_) {
      if (trim(line.text).starts_with('!')) {
        record_.add_any_comment(line.as_written(), place(line));
        continue;
      }
      add_ragged_row(line, indent, [&](std::string_view text, RowBuilder& row) {
        for (; !(text = row.add_glyphs(text, "O", ".")).empty(); text.remove_prefix(1)) {
          if (text[0] != '*') throw third_glyph(line, text);
          row.add(true);
        }
      });
    }
    record_.format = Format::cells;
    finish_ragged(indent, 1);
  }

 private:
  [[nodiscard]] Place place(const DrawnLine& line) const {
    return {context_.lines.name(), line.number};
  }
  [[nodiscard]] Place place(const DrawnLine& line, std::string_view piece) const {
    return {context_.lines.name(), line.number,
            line.column + count_characters({line.text.data(), piece.data()}) + 1};
  }

  [[nodiscard]] Error third_glyph(const DrawnLine& line, std::string_view at) const {
    const auto name = [](const std::string& glyph) {
      return glyph.empty() ? "nothing" : quote(glyph);
    };
    std::string_view remedy = glyphs_.live.empty() || glyphs_.dead.empty()
                                  ? "; if it is one, name both with --in-glyphs"
                                  : "";
    if (at.starts_with("...") && line.is_dressed)
      remedy = "; the program left cells out, so have it print the whole array";
    if (is_digit(at[0]) && glyphs_.live == "O")
      remedy = "; for rows with counts, use --from dblife";
    return Error(
        formatted("{} is not a cell; this drawing uses {} for live and {} for dead{}",
                  quote(first_grapheme(at)), name(glyphs_.live), name(glyphs_.dead), remedy),
        place(line, at));
  }

  template <class ReadRow>
  void for_each_row(ReadRow read_row) {
    for (const DrawnLine& line : rows_) {
      if (line.is_spacing()) continue;
      RowBuilder row(cells_, std::ssize(widths_));
      read_row(line, row);
      widths_.emplace_back(row.finish(), &line);
    }
  }

  template <class ReadRow>
  void add_ragged_row(const DrawnLine& line, std::size_t indent, ReadRow read_row) {
    const std::string_view text = trim_right(line.text);
    RowBuilder row(cells_, std::ssize(widths_));
    read_row(text.substr(std::min(indent, text.size())), row);
    widths_.emplace_back(row.finish(), &line);
  }

  void read_board_row(const DrawnLine& line, RowBuilder& row) {
    std::optional<std::size_t> first_gap;
    std::size_t gap = 0;
    std::size_t delimiters = 0;
    bool has_comma = false;
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::int64_t before = row.width();
      const std::string_view after = row.add_glyphs(rest, glyphs_.live, glyphs_.dead);
      if (row.width() == before) {
        const Character character = first_character(rest);
        if (!is_separator(character.code)) throw third_glyph(line, rest);
        ++gap;
        delimiters += is_delimiter(character.code) ? 1U : 0U;
        has_comma = has_comma || rest[0] == ',' || rest[0] == ';';
        rest.remove_prefix(character.size);
        continue;
      }
      if (before == 0 && has_comma) question_empty_column(line);
      if (before > 0 && delimiters > 1)
        throw Error("the cell before this one is empty; fill it in", place(line, rest));
      const auto require_gap = [&](std::size_t size, std::string_view at) {
        if (!first_gap) first_gap = size;
        if ((size > 0) != (*first_gap > 0))
          throw Error("some cells of this row are parted and some are not; part all or none",
                      place(line, at));
      };
      if (before > 0) require_gap(gap, rest);
      if (row.width() > before + 1)
        require_gap(
            0, rest.substr((rest.starts_with(glyphs_.live) && !glyphs_.live.empty() ? glyphs_.live
                                                                                    : glyphs_.dead)
                               .size()));
      gap = delimiters = 0;
      has_comma = false;
      rest = after;
    }
    if (has_comma) question_empty_column(line);
    column_step_ = first_gap.value_or(0) + std::max<std::size_t>(count_characters(glyphs_.dead), 1);
  }

  void question_empty_column(const DrawnLine& line) {
    if (line.is_dressed || record_.is_in_series || std::exchange(has_warned_, true)) return;
    context_.warn(place(line),
                  "the delimiter at the edge of this row is taken to add no cell; if it marks an "
                  "empty column, fill that in, or give --size WxH --at 0,0");
  }

  /// `text` is a part of the line.
  void read_spaces(const DrawnLine& line, std::string_view text, RowBuilder& row) const {
    for (; !(text = row.add_glyphs(text, glyphs_.live, glyphs_.dead)).empty();
         text.remove_prefix(first_character(text).size)) {
      // The space that ends the last cell may have been trimmed, or a wall may stand one space off.
      if (!trim(text).empty() && text == trim_right(glyphs_.live)) return row.add(true);
      if (trim(text).empty() && count_characters(glyphs_.dead) > 1)
        return glyphs_.live.ends_with(' ') ? row.add(false) : void();
      if (first_character(text).code != 0xA0 || glyphs_.dead != " ") throw third_glyph(line, text);
      row.add(false);
    }
  }

  void finish_board(std::size_t indent) {
    // Most rows are right, so the middle width is the true one even when the first row is wrong.
    std::vector<std::int64_t> sorted;
    sorted.reserve(widths_.size());
    for (const auto& row : widths_) sorted.push_back(row.first);
    const auto middle = sorted.begin() + std::ssize(sorted) / 2;
    std::nth_element(sorted.begin(), middle, sorted.end());
    for (const auto& [width, line] : widths_) {
      if (width == *middle && width > 0) continue;
      const bool is_cut = width < *middle && line == widths_.back().second;
      throw Error(formatted("this row has {}, but others have {}; {}",
                            plural(static_cast<std::size_t>(width), "cell"), *middle,
                            is_cut ? "the file may be cut short" : "make all rows equally long"),
                  place(*line));
    }
    finish({*middle, std::ssize(widths_)}, indent,
           widths_.size() > 1 ? widths_[1].second->number - widths_[0].second->number : 1);
    record_.is_board = true;
  }

  void finish_ragged(std::size_t indent, std::size_t line_step) {
    finish({std::ranges::max(widths_, {}, [](const auto& row) { return row.first; }).first,
            std::ssize(widths_)},
           indent, line_step);
  }

  void finish(Size size, std::size_t indent, std::uint64_t line_step) {
    record_.pattern = pattern_of(std::move(cells_));
    record_.extent = box_of(size);
    record_.grid = {*record_.extent, widths_[0].second->number, line_step,
                    widths_[0].second->column + indent + 1, column_step_};
    if (line_step == 0) record_.grid.reset();  // the whole matrix is on one line
    if (!glyphs_.live.empty()) record_.glyphs.live = glyphs_.live;
    if (!glyphs_.dead.empty()) record_.glyphs.dead = glyphs_.dead;
  }

  Rows rows_;
  Glyphs glyphs_;
  const ParseContext& context_;
  Record& record_;
  BitRows cells_;
  std::vector<std::pair<std::int64_t, const DrawnLine*>> widths_;
  std::size_t column_step_ = 1;
  bool has_warned_ = false;
};

}  // namespace

void read_grid_rows(Rows rows, RowStyle style, const Glyphs& glyphs, const ParseContext& context,
                    Record& record) {
  GridReader reader(rows, glyphs, context, record);
  switch (style) {
    case RowStyle::board: return reader.read_board();
    case RowStyle::plaintext: return reader.read_plaintext();
    case RowStyle::fields: return reader.read_fields();
    case RowStyle::picture: return reader.read_picture();
    case RowStyle::padded: return reader.read_padded();
    case RowStyle::counted: return reader.read_counted(context.frame_size().value());
  }
}

void fold_flat_row(Record& record, const std::optional<Size>& size) {
  const Integer count = record.extent.value().width * record.extent->height;
  if (!size || Integer(size->width) * size->height != count) {
    throw Error(formatted("this is a flat list of {} cells, which does not say how long a row is; "
                          "give the board with --size WxH, so that W times H is {}",
                          count, count),
                record.place);
  }
  CellCollector cells;
  rows_from(record.pattern, {})->for_each_cell([&](Cell cell) {
    cells.add({(cell.x + cell.y) % size->width, (cell.x + cell.y) / size->width});
  });
  record.pattern = cells.take();
  record.extent = box_of(*size);
  record.grid.reset();
  record.last_line = 0;
}

void warn_if_like_cell_list(const Record& record, const ParseContext& context) {
  const Box box = record.extent.value_or(Box{});
  if (box.width != 2 || box.height > 4 || context.options.format || context.frame_size() ||
      record.is_in_series)
    return;
  unsigned seen = 0;
  for (Integer y = 0; y < box.height; ++y) {
    const unsigned row = 1U << ((record.pattern.contains({0, y}) ? 1U : 0U) +
                                (record.pattern.contains({1, y}) ? 2U : 0U));
    if ((std::exchange(seen, seen | row) & row) != 0) return;
  }
  context.warn(record.place,
               "this is read as a drawing two cells wide, but it could be a list of cells; say "
               "which with --from grid or --from coords");
}

}  // namespace life
