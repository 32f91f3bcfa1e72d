#include "formats/drawing/line_kind.hpp"

#include <algorithm>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"

namespace life {
namespace {

/// The questions that are asked of one line.
struct LineSorter {
  const TextLine& line;
  const Row& row;
  const Dialect& dialect;
  const Surroundings& around;
  const Alphabet& alphabet = dialect.alphabet;
  std::size_t width = dialect.width;
  std::string_view text = trim(line.text);
  RowMatch match{line.text, alphabet};
  bool is_enclosed = dialect.border.encloses(line);
  bool is_all_cells = is_enclosed && row.is_whole();
  bool is_as_long = match.length == width;
  /// Letters that are glyphs make words only where the line is far from a row's length.
  bool has_words = has_prose(text) && (match.others > alphabet.cell_width() ||
                                       (is_all_cells && !dialect.is_near_width(match.length)));
  bool has_run = width > 2 && (match.has_live || !is_drawn_line(text.substr(0, width)));

  [[nodiscard]] bool is_spelt_like_row() const {
    return is_all_glyphs(text) || (alphabet.state_of("0") && std::ranges::all_of(text, is_digit));
  }

  /// A size or a count.
  [[nodiscard]] bool is_figures() const {
    const std::vector<std::int64_t> numbers = bare_numbers(text);
    const std::size_t digits = match.cells + match.others;
    if (numbers.empty() || !match.is_mostly_cells())
      return !numbers.empty() && !(digits == width && is_spelt_like_row());
    if (text.size() > 1 && text[0] == '0') return false;
    if (numbers.size() > 1)
      return std::ranges::max(numbers) > (digits == width ? 9 : 1) ||
             (!around.is_in_frame && width == 1);
    const bool could_count =
        std::cmp_equal(numbers[0], width) || (digits <= 2 && digits + 3 <= width);
    return digits != width &&
           (match.others > 0 || (could_count && (!around.is_in_frame || around.is_trace)));
  }

  [[nodiscard]] bool is_label() const {
    const std::optional<Label> label =
        find_label(line.enclosure == Enclosure::brackets ? '(' + line.text + ')' : line.text);
    if (!label || (is_all_cells && (row.states.size() > 1 || (text.size() > 1 && width <= 2))))
      return false;
    return label->rank < Label::kWordless || !is_as_long ||
           match.cells <= (alphabet.has_spaces() ? 0 : 2 * match.others);
  }

  /// Whether one wrong, extra or missing character is all that keeps it from being a row.
  [[nodiscard]] bool is_mistyped_row() const {
    const auto is_near = [](std::size_t a, std::size_t b) { return a <= b + 1 && b <= a + 1; };
    const std::size_t length = count_characters(text);
    const bool fits_spaced = is_near(length + 1, 2 * width) || length + 3 == 2 * width;
    if (!around.touches_rows || !is_enclosed || width < 3 ||
        !(is_near(length, width) || fits_spaced))
      return false;
    // This may be the only row with the other glyph.
    const auto& [live, dead] = alphabet.glyphs();
    std::size_t cells = 0;
    std::size_t strays = 0;
    for (std::string_view rest = text; !rest.empty() && strays < 2;) {
      stop_point();
      const std::string_view glyph = first_grapheme(rest);
      rest.remove_prefix(glyph.size());
      if (glyph == " ") continue;
      const bool is_cell = alphabet.state_of(glyph) ||
                           (live.empty() && meaning_of(glyph) == Meaning::live) ||
                           (dead.empty() && meaning_of(glyph) == Meaning::dead);
      ++(is_cell ? cells : strays);
    }
    return strays == 0 ? is_near(cells, width)
                       : strays == 1 && (cells == width || cells + 1 == width);
  }

  /// As in `.0.`, with a zero for the letter.
  [[nodiscard]] bool is_row_with_digit() const {
    if (!around.touches_rows || !match.is_mostly_cells()) return false;
    if (is_comment()) return is_as_long && match.words == 1;
    return is_as_long || (dialect.layout.shape != Layout::Shape::board && match.words == 1);
  }

  [[nodiscard]] bool counts_columns() const {
    return !is_all_cells && counted_columns(text) >= (!is_enclosed                 ? 2
                                                      : match.cells > match.others ? 4
                                                                                   : 3);
  }

  /// The top of a box, or a line of a table.
  [[nodiscard]] bool is_framing() const {
    return !is_enclosed || (text.starts_with('+') && text.ends_with('+') && !is_as_long) ||
           (count_delimiters(line.text) > 0 && contains(text, '-'));
  }

  /// Drawn with dashes and the like.
  [[nodiscard]] bool is_border() const {
    if (!is_drawn_line(text) && (is_enclosed || !is_uniform(text))) return false;
    const bool is_plain = is_uniform(text) && text.size() > 2;
    if (is_all_cells)
      return is_plain && match.length + 1 != width && !alphabet.glyphs().has_blank();
    return (is_framing() && (is_plain || !match.has_live || match.length > width)) ||
           (!match.is_mostly_cells() &&
            !(alphabet.has_spaces() && (match.has_live || text.size() < 3)));
  }

  [[nodiscard]] bool is_damaged_row() const {
    const bool has_as_many_words = match.cells > 0 && match.words == width && width > 1;
    const bool is_as_wide =
        is_as_long || has_as_many_words || (match.has_live && alphabet.has_spaces());
    if (match.is_mostly_cells() && (is_as_long || has_as_many_words || !has_words)) return true;
    if (has_as_many_words && width > 2 && count_delimiters(text) + 1 == width && around.is_in_frame)
      return true;
    const bool is_garbled =
        is_as_wide && !has_words &&
        (is_spelt_like_row() || (match.cells > 0 && (around.is_in_frame || alphabet.has_spaces())));
    return around.touches_rows && !is_comment() &&
           (is_garbled || (has_run && match.first_run >= width));
  }

  [[nodiscard]] bool could_be_row() const {
    if (is_comment() || (!around.touches_rows && dialect.layout.shape == Layout::Shape::board))
      return false;
    if (has_words) return has_run && match.has_live && match.last_run >= width;
    const bool has_figures = !alphabet.state_of("1") && std::ranges::any_of(text, is_digit);
    return !has_figures && (alphabet.has_spaces() || 2 * match.length > width);
  }

  [[nodiscard]] bool is_comment() const { return has_comment_marker(text) && !is_all_glyphs(text); }

  [[nodiscard]] LineKind kind() const {
    if (line.enclosure == Enclosure::matrix) return LineKind::faulty_row;
    if (is_claim(text) || (dialect.layout.shape == Layout::Shape::plaintext && text[0] == '!'))
      return is_as_long && match.others == 1 && match.words == 1 && width > 1 && around.touches_rows
                 ? LineKind::faulty_row
                 : LineKind::caption;
    // A label is no excuse for losing the row before it.
    if (has_run && match.first_run >= width && match.last_run == 0 && is_damaged_row())
      return LineKind::faulty_row;
    const bool is_mistyped = is_mistyped_row();
    if (is_figures())
      return is_mistyped && match.words == 1 && around.is_in_frame && !around.is_trace
                 ? LineKind::faulty_row
                 : LineKind::label;
    if (is_label())
      return is_mistyped || is_row_with_digit() ? LineKind::doubtful_label : LineKind::label;
    if (is_all_cells && around.nearest_row == row.states.size()) return LineKind::row;
    if (counts_columns()) return LineKind::border;
    if (is_border()) {
      const bool looks_like_row =
          is_as_long && !is_framing() && (is_all_glyphs(text) || text[0] == '+');
      return (is_all_cells || looks_like_row || is_mistyped) && around.touches_rows
                 ? LineKind::doubtful_border
                 : LineKind::border;
    }
    if (is_all_cells) return has_words ? LineKind::caption : LineKind::row;
    return is_damaged_row()                ? LineKind::faulty_row
           : is_mistyped || could_be_row() ? LineKind::doubtful_caption
                                           : LineKind::caption;
  }
};

}  // namespace

RowMatch::RowMatch(std::string_view text, const Alphabet& alphabet) {
  const std::size_t cell_width = std::max<std::size_t>(alphabet.cell_width(), 1);
  if (alphabet.has_spaces()) length = (count_characters(text) + cell_width - 1) / cell_width;
  if (alphabet.is_table() && count_delimiters(text) > 0) length = count_delimiters(text) + 1;
  for (take_separators(text); !text.empty(); take_separators(text), ++words) {
    std::string_view word = take_until_separator(text);
    for (auto state = alphabet.state_of(word); !word.empty(); state.reset()) {
      stop_point();
      if (state) word = {};
      if (!state) state = alphabet.take(word);
      if (!state) word.remove_prefix(first_grapheme(word).size());
      ++(state ? cells : others);
      last_run = state ? last_run + 1 : 0;
      if (others == 0) first_run = last_run;
      has_live = has_live || state.value_or(0) != 0;
    }
  }
  if (length == 0) length = cells + (others + cell_width - 1) / cell_width;
}

LineKind kind_of(const TextLine& line, const Row& row, const Dialect& dialect,
                 const Surroundings& around) {
  return LineSorter{line, row, dialect, around}.kind();
}

}  // namespace life
