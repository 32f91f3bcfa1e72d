#include "formats/drawing/line_sorter.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/drawing/dress.hpp"
#include "formats/parse_context.hpp"

namespace life {

using Kind = DrawnLine::Kind;

void LineSorter::sort(DrawnLines& lines) {
  for (DrawnLine& line : std::exchange(lines, {})) {
    CellTally tally(line.text, rules_.glyphs);
    if (tally.others > 0) {
      adopt_missing_glyph(line);
      if (const auto start = row_after_prompt(line)) {
        lines.push_back({line.text.substr(0, *start), line.number});
        lines.back().kind = find_label(lines.back().text) ? Kind::label : Kind::note;
        line.column += count_characters(lines.back().text);
        line.text.erase(0, *start);
        line.is_styled = true;
      }
      tally = CellTally(line.text, rules_.glyphs);
    }
    line.cells = tally.cells;
    line.has_live = tally.has_live;
    if (line.kind != Kind::border) line.kind = kind_of(line, tally);
    if (line.kind == Kind::doubtful && previous_ == Kind::row) line.kind = Kind::row;
    if (rules_.style == RowStyle::counted) count(line);
    if (rules_.ruled_row && line.is_row() && rows_++ % (rules_.height + 1) == rules_.ruled_row &&
        !line.has_live)
      line.kind = Kind::border;
    previous_ = line.kind;
    lines.push_back(std::move(line));
  }
}

Kind LineSorter::kind_of(const DrawnLine& line, const CellTally& tally) const {
  const std::string_view text = trim(line.text);
  if (tally.others == 0 && (tally.cells == 0 || text.empty())) {
    const bool is_empty_row =
        (line.is_dressed && !line.text.empty()) ||
        (rules_.style == RowStyle::padded && tally.cells >= rules_.width) ||
        (rules_.style == RowStyle::fields && line.text.find_first_of(",;\t") != std::string::npos);
    return is_empty_row ? Kind::row : Kind::blank;
  }
  if (rules_.rules.contains(text) || (rules_.is_dressed && !line.is_dressed && is_ruled(text)))
    return Kind::border;
  if (is_numbers(line, tally))
    return rules_.width > 2 && numbered_columns(text) == rules_.width ? Kind::border : Kind::note;
  return tally.others == 0 ? Kind::row : kind_of_other(line, tally);
}

Kind LineSorter::kind_of_other(const DrawnLine& line, const CellTally& tally) const {
  const std::string_view text = trim(line.text);
  const bool is_plaintext = rules_.style == RowStyle::plaintext;
  if (is_claim(text) || (is_plaintext && text.starts_with('!'))) return Kind::note;
  if (find_label(text)) return Kind::label;
  const bool is_as_wide = tally.cells + tally.others == rules_.width;
  if (const std::size_t columns = numbered_columns(text); columns >= (rules_.is_dressed ? 3 : 4))
    return Kind::border;
  const bool has_corners =
      text.size() > 2 && text.front() == '+' && text.back() == '+' && !rules_.glyphs.use("+");
  if (has_corners && is_ruled(text) && !is_as_wide) return Kind::border;

  const bool is_sentence = tally.has_word && !is_as_wide;
  if (tally.is_mostly_cells() && !is_sentence) return Kind::row;
  if (is_plaintext &&
      CellTally(text, {rules_.glyphs.live == "O" ? "*" : "O", "."}).is_mostly_cells())
    return Kind::row;
  if (is_as_wide && line.is_dressed && !tally.has_word) return Kind::row;
  if (is_as_wide &&
      (is_all_glyphs(text) || text.find_first_not_of("+ ") == std::string_view::npos)) {
    const bool underlines_title =
        previous_ == Kind::note && text.find_first_not_of("-_ ") == std::string_view::npos;
    return underlines_title ? Kind::border : Kind::doubtful;
  }
  if (is_ruled(text)) return Kind::border;
  // A whole row with a remark after it, or a garbled one right under the others.
  const CellTally first_word(text.substr(0, text.find_first_of(" \t")), rules_.glyphs);
  const bool is_remarked = first_word.is_row() && first_word.cells == rules_.width &&
                           rules_.width > 2 && !is_ruled(text.substr(0, rules_.width));
  const bool is_garbled = previous_ == Kind::row && is_as_wide && tally.cells > 0 &&
                          !tally.has_word && !has_comment_marker(text);
  return is_remarked || is_garbled ? Kind::doubtful : Kind::note;
}

/// In a drawing of digits, a line such as `10 10` could be a size or a row.
bool LineSorter::is_numbers(const DrawnLine& line, const CellTally& tally) const {
  constexpr std::size_t kLongest = 48;
  const std::string_view text = trim(line.text);
  if (text.size() > kLongest || !is_digit(text[0]) || line.is_dressed) return false;
  const std::vector<std::int64_t> numbers = bare_numbers(text);
  if (numbers.empty()) return false;
  if (!tally.is_mostly_cells())
    return !(is_all_glyphs(text) && tally.cells + tally.others == rules_.width);
  if (text.size() > 1 && text[0] == '0') return false;
  const std::size_t digits = tally.cells + tally.others;
  if (numbers.size() > 1) return std::ranges::max(numbers) > (digits == rules_.width ? 9 : 1);
  const bool is_width = static_cast<std::size_t>(numbers[0]) == rules_.width;
  return digits != rules_.width &&
         (tally.others > 0 || (is_width && previous_ != Kind::row) ||
          (digits + 3 <= rules_.width && (previous_ != Kind::row || rules_.expects_frames) &&
           digits <= 2));
}

std::optional<std::size_t> LineSorter::row_after_prompt(const DrawnLine& line) const {
  const std::size_t mark = line.text.find_last_of(":?>");
  // A few digits after a colon are more likely a figure.
  const std::size_t narrowest = rules_.glyphs.use("0") ? 5 : 3;
  if (mark == std::string::npos || rules_.style != RowStyle::board || rules_.width < narrowest ||
      has_comment_marker(trim(line.text)))
    return std::nullopt;
  const std::string_view rest = std::string_view(line.text).substr(mark + 1);
  const CellTally row(rest, rules_.glyphs);
  const bool has_prompt =
      CellTally(std::string_view(line.text).substr(0, mark), rules_.glyphs).has_word;
  if (!has_prompt || !row.is_row() || row.cells != rules_.width) return std::nullopt;
  return static_cast<std::size_t>(trim(rest).data() - line.text.data());
}

/// The first lines may all have been dead, or all live.
void LineSorter::adopt_missing_glyph(const DrawnLine& line) {
  Glyphs& glyphs = rules_.glyphs;
  if (rules_.style != RowStyle::board || glyphs.live.empty() == glyphs.dead.empty()) return;
  const LineShape shape(line.text);
  if (!shape.is_mixed() || shape.count != rules_.width) return;
  const std::string_view known = glyphs.live.empty() ? glyphs.dead : glyphs.live;
  const std::string_view other = shape.kinds[shape.kinds[0] == known ? 1 : 0];
  const auto glyph = find_glyph(first_character(other).code);
  if (glyph && is_live_glyph(*glyph) == glyphs.live.empty())
    (glyphs.live.empty() ? glyphs.live : glyphs.dead) = other;
}

void LineSorter::count(DrawnLine& line) {
  if (line.starts_frame || !(line.is_row() || line.kind == Kind::blank)) position_ = 0;
  if (!line.is_row() && line.kind != Kind::blank) return;
  const std::size_t position = position_++;
  if (position < rules_.lead) return;
  const std::size_t y = (position - rules_.lead) % (rules_.height + rules_.between);
  if (y < rules_.height) line.kind = Kind::row;
  line.starts_frame = y == 0;
}

}  // namespace life
