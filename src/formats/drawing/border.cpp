#include "formats/drawing/border.hpp"

#include <algorithm>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/glyphs.hpp"

namespace life {
namespace {

using Margins = std::vector<Margin>;

constexpr std::size_t kLongestMargin = 120;

/// Removes a number, or a letter that counts rows, and the spaces that align it.
std::optional<std::int64_t> take_ordinal(std::string_view& text, bool takes_letter) {
  std::string_view rest = text;
  take_any(rest, " ");
  const std::string_view digits = take_digits(rest);
  if (digits.empty() && (!takes_letter || rest.empty() || !is_letter(rest[0]))) return std::nullopt;
  text = rest.substr(digits.empty() ? 1 : 0);
  return digits.empty() ? to_lower(rest[0]) - 'a' : std::stoll(std::string(digits.substr(0, 18)));
}

/// The end of a line, backwards, so that a suffix is found as a prefix is.
std::string mirrored(std::string_view line) {
  std::string text;
  for (line.remove_prefix(line.size() - std::min(line.size(), kLongestMargin)); !line.empty();
       line.remove_prefix(first_character(line).size))
    text.insert(0, line.substr(0, first_character(line).size));
  return text;
}

// Each of these gives the margins of one kind that a line could have, the likeliest first.

/// A prefix ends after a space or a mark, and never goes on in cells.
Margins prefixes_of(std::string_view line) {
  if (line.starts_with("# ") || (line.starts_with('\t') && !line.starts_with("\t\t")))
    return {{std::string(line.substr(0, line[0] == '#' ? 2 : 1))}};
  Margins prefixes;
  bool follows_words = false;
  for (std::size_t start = 0, end = 0; end < std::min(line.size(), kLongestMargin);) {
    const std::string_view last = first_grapheme(line.substr(end));
    std::string_view rest = line.substr(end += last.size());
    std::string_view part = trim(line.substr(start, end - start));
    const bool is_mark = !is_all_glyphs(last) && !is_separator(first_character(last).code) &&
                         !is_digit(last[0]) && !is_letter(last[0]) && !rest.starts_with(last) &&
                         last != "[";
    if (part.empty() || (!is_mark && last != " ")) continue;
    const bool is_bars = count_delimiters(part) == part.size();
    if (!is_bars) take_separators(part);
    const bool is_number =
        bare_numbers(part.substr(0, part.size() - (is_mark ? 1 : 0))).size() == 1 &&
        part.size() < 4;
    const bool is_cells = is_all_glyphs(part) || meaning_of(plain_word(part)) != Meaning::unknown ||
                          (is_number && !is_mark);
    const bool is_bullet =
        start == 0 && !is_number && part.size() < 3 && take_word(rest).size() > part.size();
    if (is_cells && !follows_words && !is_bullet) break;
    if (!is_bars) follows_words = !is_cells;
    start = end;
    if (is_mark && line.substr(end).starts_with(' '))
      prefixes.push_back({std::string(line.substr(0, end + 1))});
    if (!is_number || (is_mark && !prefixes.empty() && end > 4))
      prefixes.push_back({std::string(line.substr(0, end))});
  }
  // It takes no label away, and no half of a pair of brackets.
  std::erase_if(prefixes, [](const Margin& prefix) {
    const std::optional<Label> label = find_label(prefix.left);
    const auto count = [&](std::string_view brackets) {
      return std::ranges::count_if(prefix.left, [&](char c) { return contains(brackets, c); });
    };
    return (label && label->rank < 2) || count("[({") != count("])}");
  });
  return prefixes;
}

Margins suffixes_of(std::string_view line) {
  Margins suffixes = prefixes_of(mirrored(trim_right(line)));
  for (Margin& suffix : suffixes) suffix = {"", mirrored(suffix.left)};
  // Spaces and digits before a suffix may be cells.
  std::erase_if(suffixes, [](const Margin& suffix) {
    return is_blank(suffix.right[0]) || std::ranges::any_of(suffix.right, is_digit);
  });
  return suffixes;
}

/// Only a third row shows that they count.
Margins row_numbers_of(std::string_view line) {
  std::string_view rest = line;
  take_separators(rest);
  if (take_ordinal(rest, true) < 2 || counted_columns(line) > 2) return {};
  if (!take_prefix(rest, "\"") && rest.starts_with(" |")) rest.remove_prefix(1);
  if (rest.empty() ||
      !(is_separator(first_character(rest).code) || rest[0] == ':' || rest[0] == ')'))
    return {};
  const std::string left(line.data(), rest.data() + first_character(rest).size);
  if (is_separator(first_character(rest).code)) return {{left, "", true}};
  return {{left + ' ', "", true}, {left, "", true}};
}

Margins walls_of(std::string_view line) {
  const std::string_view text =
      trim(line.ends_with("\",") ? line.substr(0, line.size() - 1) : line);
  if (text.empty()) return {};
  std::string left(first_grapheme(text));
  if (!is_bar(first_character(left).code)) {
    if (line.ends_with('|')) return {{"", "|"}};
    const bool is_wall = meaning_of(left) < Meaning::background && !is_digit(left[0]);
    return is_wall && Margin{left, left}.inside(text) ? Margins{{left, left}} : Margins();
  }
  // Without walls, a table's first and last cells may be spaces.
  if (text.data() == line.data() + 1 && text.end() != line.end() && count_delimiters(text) > 2)
    return {};
  if (text.ends_with(left) && text != left)
    return {{left, left}, {left + ' ', ' ' + left}, {"", left}};
  return text.data() == line.data() + 1 && count_delimiters(text) > 1
             ? Margins()
             : Margins{{left + ' '}, {left}};
}

/// The margins that many of the lines have.
Margins common_margins(std::span<const TextLine> lines, Margins (*margins_of)(std::string_view)) {
  constexpr std::size_t kMostTried = 64;
  constexpr std::size_t kMostKept = 8;
  Margins tried;
  std::vector<std::pair<std::ptrdiff_t, Margin>> common;
  for (const TextLine& line : lines) {
    const bool is_bare =
        margins_of != walls_of && is_all_glyphs(line.text) && !has_any(line.text, " \t,;");
    for (const Margin& margin : is_bare ? Margins() : margins_of(line.text)) {
      const auto is_same = [&](const Margin& other) {
        return other.inside(margin.left + margin.right) == "" &&
               margin.inside(other.left + other.right) == "" &&
               other.left.ends_with(' ') == margin.left.ends_with(' ');
      };
      if (tried.size() == kMostTried || std::ranges::any_of(tried, is_same)) continue;
      tried.push_back(margin);
      const auto count = std::ranges::count_if(
          lines, [&](const TextLine& other) { return margin.inside(other.text).has_value(); });
      if (4 * count >= std::ssize(lines) && (count > 1 || has_word("> | │", trim(margin.left))))
        common.emplace_back(count, margin);
    }
  }
  // Those that the most lines have, and of those the longest, are the likeliest to leave only
  // cells.
  while (common.size() > kMostKept)
    common.erase(
        std::ranges::min_element(common, {}, [](const auto& entry) { return entry.first; }));
  Margins margins;
  for (auto& [count, margin] : common) margins.push_back(std::move(margin));
  return margins;
}

LineSource inside_margin(LineSource source, const Margin& margin) {
  return [source = std::move(source), margin, next = std::int64_t{-1}, run = 0]() mutable {
    std::optional<TextLine> line = source();
    if (!line) return line;
    auto inner = margin.inside(line->text);
    if (std::string_view start = line->text; inner && margin.counts_rows) {
      take_separators(start);
      const std::int64_t number = take_ordinal(start, true).value_or(-1);
      const bool restarts = number <= 1 ? run != 1 : run == 0 && contains(margin.left, ':');
      if (counted_columns(line->text) > 2 || (number != next && !restarts)) inner.reset();
      if (inner) run = number == next ? 2 : 1;
      if (inner) next = number + 1;
    }
    if (!inner) return line;
    ++line->margins;
    line->column += count_characters({line->text.data(), inner->data()});
    line->text = std::string(*inner);
    line->is_verbatim = false;
    return line;
  };
}

}  // namespace

std::optional<std::string_view> Margin::inside(std::string_view line) const {
  stop_point();
  std::string_view pattern = left;
  take_any(pattern, " ");
  if (!pattern.empty()) take_any(line, " ");
  // An editor may have trimmed the prefix of a blank line.
  while (!pattern.empty() && !(line.empty() && trim(pattern).empty())) {
    const bool is_number = take_ordinal(pattern, counts_rows).has_value();
    if (is_number ? !take_ordinal(line, counts_rows) : !take_prefix(line, pattern.substr(0, 1)))
      return std::nullopt;
    if (!is_number) pattern.remove_prefix(1);
  }
  if (right.empty()) return line;
  line = trim_right(line);
  // In source code, each string but the last has a comma after it.
  if (!line.ends_with(right) && line.ends_with(',')) line.remove_suffix(1);
  if (!line.ends_with(right)) return std::nullopt;
  line.remove_suffix(right.size());
  // Of walls, only bars also stand between the cells.
  if (left == right && !is_bar(first_character(left).code) && contains(line, left))
    return std::nullopt;
  return line;
}

std::vector<Border> find_borders(std::span<const TextLine> lines) {
  constexpr std::size_t kEnoughLines = 100;
  constexpr std::size_t kEnd = 1024;
  constexpr std::size_t kMostBorders = 64;
  std::vector<std::pair<Border, std::vector<TextLine>>> found(1);
  for (const TextLine& line : lines) {
    const std::string& text = line.text;
    if (found[0].second.size() < kEnoughLines && !trim(text).empty())
      found[0].second.push_back(
          {{text.size() < 2 * kEnd ? text
                                   : text.substr(0, kEnd) + text.substr(text.size() - kEnd)}});
  }
  for (const auto margins_of : {suffixes_of, prefixes_of, row_numbers_of, walls_of}) {
    for (auto& [outer, outer_lines] : std::exchange(found, {})) {
      auto place = std::ssize(found);
      for (const Margin& margin :
           found.size() < kMostBorders ? common_margins(outer_lines, margins_of) : Margins()) {
        // After the bar that follows a row's number, another would end a blank cell.
        if (!margin.left.empty() && !outer.margins.empty() && outer.margins.back().counts_rows &&
            outer.margins.back().left.ends_with('|'))
          continue;
        auto& [border, inner_lines] = found.emplace_back(outer, std::vector<TextLine>());
        border.margins.push_back(margin);
        for (auto source = inside_margin(source_of(outer_lines), margin); auto line = source();)
          inner_lines.push_back(std::move(*line));
        // Where both would do, bars are walls, but any other margin may be cells.
        if (margins_of == walls_of && count_delimiters(margin.left + margin.right) > 0)
          place = std::ssize(found);
      }
      found.emplace(found.begin() + place, std::move(outer), std::move(outer_lines));
    }
  }
  std::vector<Border> borders;
  for (const auto& [border, inner_lines] : found) {
    borders.push_back(border);
    if (border.margins.empty() && std::ranges::all_of(lines, [](const TextLine& line) {
          return !line.is_verbatim && (line.text.empty() || line.text[0] == ' ');
        }))
      borders.push_back({{}, false, false, 1});
    if (std::ranges::any_of(lines, [](const TextLine& line) { return !line.by_colour.empty(); }))
      borders.push_back({border.margins, false, true});
    if (std::ranges::any_of(inner_lines,
                            [](const TextLine& line) { return has_any(line.text, "[({"); }))
      borders.push_back({border.margins, true});
  }
  return borders;
}

LineSource inside_border(LineSource source, const Border& border, const std::string& file) {
  if (border.is_by_colour || border.indent > 0) {
    source = [plain = std::move(source), border] {
      std::optional<TextLine> line = plain();
      if (line && border.is_by_colour && !line->by_colour.empty() && !has_prose(line->text))
        line->text = std::exchange(line->by_colour, {});
      if (line && line->text.starts_with(' ')) line->text.erase(0, border.indent);
      return line;
    };
  }
  for (const Margin& margin : border.margins) source = inside_margin(std::move(source), margin);
  return border.has_brackets ? inside_brackets(std::move(source), file) : source;
}

}  // namespace life
