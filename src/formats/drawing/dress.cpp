#include "formats/drawing/dress.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/drawing/brackets.hpp"
#include "formats/drawing/tally.hpp"

namespace life {
namespace {

void undress(DrawnLine& line, std::string inner, std::size_t column) {
  if (line.original.empty()) line.original = line.text;
  line.text = std::move(inner);
  line.column += column;
  line.is_dressed = line.is_styled = true;
}

/// The lines that would be rows as they stand.
std::size_t count_bare_rows(const DrawnLines& lines) {
  return static_cast<std::size_t>(std::ranges::count_if(lines, [](const DrawnLine& line) {
    return !line.is_dressed && is_all_glyphs(line.text) &&
           !(is_ruled(line.text) && LineShape(line.text).is_uniform()) &&
           trim(line.text).size() > 2;
  }));
}

/// Every kind of upright bar becomes `|`.
std::string with_plain_bars(std::string text) {
  for (const std::string_view bar : {"│", "┃", "║", "¦", "｜"}) {
    for (std::size_t at = text.find(bar); at != std::string::npos; at = text.find(bar, at))
      text.replace(at, bar.size(), "|");
  }
  return text;
}

std::string with_bars_as_commas(std::string text) {
  std::ranges::replace(text, '|', ',');
  return text;
}

/// A rule across a table, as opposed to a row of it whose dead glyph is a dash.
bool is_table_rule(std::string_view text) {
  return is_ruled(text) &&
         (text.find("-+-") != std::string_view::npos ||
          (text.find("--") != std::string_view::npos && std::ranges::count(text, '|') > 2));
}

bool is_barred_row(const std::string& text) {
  return text.find('|') != std::string::npos && !is_table_rule(text) &&
         !LineShape(with_bars_as_commas(text)).has_more_kinds;
}

struct NumberedRow {
  std::size_t number;
  std::string_view rest;
};

std::optional<NumberedRow> split_row_number(std::string_view text) {
  take_any(text, " \t");
  std::size_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  const std::string_view rest(end, text.data() + text.size());
  if (failure != std::errc() || rest.empty() || numbered_columns(text) >= 3) return std::nullopt;
  if (rest[0] == '|' || rest.starts_with("│")) return NumberedRow{number, rest};
  if (std::string_view(" \t:,;)").find(rest[0]) == std::string_view::npos) return std::nullopt;
  return NumberedRow{number, rest.substr(1)};
}

}  // namespace

std::size_t numbered_columns(std::string_view line) {
  constexpr std::string_view kBetween = " \t,;|\"";
  const std::size_t start = line.find_first_not_of(kBetween);
  if (start == std::string_view::npos || (line[start] != '0' && line[start] != '1')) return 0;
  std::size_t count = 0;
  for (auto next = static_cast<std::size_t>(line[start] - '0');; ++next, ++count) {
    take_any(line, kBetween);
    if (line.empty()) return count;
    if (!take_prefix(line, std::to_string(next)) && !take_prefix(line, std::to_string(next % 10)))
      return 0;
  }
}

Dress::Dress(DrawnLines& sample, const Glyphs& given) {
  learn_row_numbers(sample);
  take_off_row_numbers(sample);
  const auto bracketed =
      static_cast<std::size_t>(std::ranges::count_if(sample, [](const DrawnLine& line) {
        const auto rows = split_brackets(line.text);
        return rows && !rows->rows.empty() && !LineShape(rows->rows[0].text).has_more_kinds &&
               !trim(rows->rows[0].text).empty();
      }));
  has_brackets_ = bracketed > 0 && !given.use("[") && !given.use("(") && !given.use("{") &&
                  bracketed > count_bare_rows(sample) / (bracketed > 1 ? 4 : 1);
  take_off_brackets(sample);
  if (!given.use("|")) learn_bars(sample);
  if (!has_bars_ && !has_brackets_) learn_wall(sample);
  if (!wall_.empty() && given.use(wall_)) wall_.clear();
  take_off_walls(sample);
}

void Dress::take_off(DrawnLines& lines) {
  take_off_row_numbers(lines);
  take_off_brackets(lines);
  take_off_walls(lines);
}

void Dress::learn_row_numbers(const DrawnLines& sample) {
  std::size_t first = 0;
  std::size_t run = 0;
  for (const DrawnLine& line : sample) {
    const auto row = split_row_number(line.text);
    const std::string cells =
        row ? with_bars_as_commas(with_plain_bars(std::string(row->rest))) : "";
    if (cells.size() < 2 || LineShape(cells).has_more_kinds) {
      if (!is_ruled(line.text)) run = 0;
      continue;
    }
    if (run == 0 || row->number != first + run) {
      first = row->number;
      run = 0;
    }
    if (first <= 1 && ++run == 3) first_row_number_ = first;
    if (first_row_number_) return;
  }
}

void Dress::take_off_row_numbers(DrawnLines& lines) {
  if (!first_row_number_) return;
  for (DrawnLine& line : lines) {
    const auto row = split_row_number(line.text);
    if (!row || (row->number != next_row_number_ && row->number != first_row_number_)) continue;
    next_row_number_ = row->number + 1;
    undress(line, std::string(row->rest), line.text.size() - row->rest.size());
  }
}

void Dress::take_off_brackets(DrawnLines& lines) {
  if (!has_brackets_) return;
  for (DrawnLine& line : std::exchange(lines, {})) {
    if (open_row_) {
      open_row_->text += ' ' + line.text;
      line = *std::exchange(open_row_, std::nullopt);
    }
    const auto parts = split_brackets(line.text);
    if (parts && parts->is_open) {
      open_row_ = std::move(line);
      continue;
    }
    if (!parts || parts->rows.empty()) {
      lines.push_back(std::move(line));
      continue;
    }
    if (!parts->caption.empty()) lines.push_back({std::string(parts->caption), line.number});
    bool is_first = true;
    for (const BracketedRow& row : parts->rows) {
      DrawnLine& added = lines.emplace_back(
          DrawnLine{row.text, line.number, parts->rows.size() == 1 ? line.text : ""});
      added.column = line.column + row.column;
      added.is_dressed = added.is_styled = true;
      added.starts_frame =
          std::exchange(matrix_has_ended_, row.ends_matrix) || (is_first && line.starts_frame);
      is_first = false;
    }
  }
}

void Dress::learn_bars(const DrawnLines& sample) {
  std::size_t barred = 0;
  std::size_t left = 0;
  std::size_t right = 0;
  for (const DrawnLine& line : sample) {
    const std::string text = with_plain_bars(line.text);
    if (!is_barred_row(text)) continue;
    ++barred;
    // Without walls, a table's first or last cell may be a space.
    left += text.starts_with('|') ||
                    (trim(text).starts_with('|') && (line.is_dressed || text.ends_with('|')))
                ? 1U
                : 0U;
    right += text.ends_with('|') || (text.starts_with('|') && trim(text).ends_with('|')) ? 1U : 0U;
  }
  has_bars_ = barred > count_bare_rows(sample);
  has_left_bar_ = 10 * left >= 9 * barred;
  has_right_bar_ = 10 * right >= 9 * barred;
}

/// A frame of a character such as `#`, which no cell inside it uses.
void Dress::learn_wall(const DrawnLines& sample) {
  const auto top = std::ranges::find_if(sample, [](const DrawnLine& line) {
    return LineShape(line.text).is_uniform() && line.text.size() > 2;
  });
  if (top == sample.end()) return;
  const std::string_view wall = LineShape(top->text).kinds[0];
  if (const auto glyph = find_glyph(first_character(wall).code); glyph && !is_live_glyph(*glyph))
    return;
  bool has_live_cell = false;
  for (auto line = top + 1; line != sample.end(); ++line) {
    if (line->text == top->text) break;
    std::string_view inner = trim(line->text);
    if (!take_prefix(inner, wall) || !inner.ends_with(wall) ||
        inner.find(wall) != inner.size() - wall.size())
      return;
    for (const std::string_view kind :
         LineShape(inner.substr(0, inner.size() - wall.size())).kinds) {
      const auto glyph = kind.empty() ? std::nullopt : find_glyph(first_character(kind).code);
      has_live_cell = has_live_cell || (glyph ? is_live_glyph(*glyph) : !kind.empty());
    }
  }
  if (has_live_cell) wall_ = wall;
}

void Dress::take_off_walls(DrawnLines& lines) const {
  if (!has_walls()) return;
  const std::string_view wall = has_bars_ ? "|" : std::string_view(wall_);
  for (DrawnLine& line : lines) {
    const std::string text = has_bars_ ? with_plain_bars(line.text) : line.text;
    if (text.find(wall) == std::string::npos) continue;
    if (has_bars_ ? is_table_rule(text)
                  : LineShape(text).is_uniform() &&
                        trim(text).find(wall, wall.size()) <= wall.size() + 1) {
      line.kind = DrawnLine::Kind::border;
      continue;
    }
    std::string_view inner = text;
    if (has_left_bar_ || !has_bars_) {
      if (!trim(inner).starts_with(wall)) continue;
      inner.remove_prefix(inner.find(wall) + wall.size());
    }
    if ((has_right_bar_ || !has_bars_) && trim_right(inner).ends_with(wall))
      inner = inner.substr(0, inner.rfind(wall));
    undress(line, with_bars_as_commas(std::string(inner)),
            count_characters({text.data(), inner.data()}));
  }
}

}  // namespace life
