#include "formats/drawing/brackets.hpp"

#include <algorithm>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"

namespace life {
namespace {

constexpr std::string_view kOpening = "[({";
constexpr std::string_view kClosing = "])}";
constexpr std::string_view kBrackets = "[({])}";

/// A list of quoted strings is a matrix if they are longer than a cell, and otherwise a row.
void add_rows(std::string_view items, std::size_t column, std::vector<BracketedRow>& rows) {
  std::string text(items);
  std::ranges::replace(text, '\'', '"');
  const auto pieces = split(text, '"', text.size() + 1);
  if (pieces.size() < 3 || graphemes_of(pieces[1]).size() < 2) {
    rows.push_back({in_plain_digits(text, true).value_or(text), column});
    return;
  }
  for (std::size_t i = 1; i < pieces.size(); i += 2)
    rows.push_back(
        {std::string(pieces[i]), column + count_characters({text.data(), pieces[i].data()})});
  rows.back().ends_matrix = true;
}

/// `[ ][X][ ]` is one row, with brackets around each cell.
void join_single_cells(std::string_view line, std::vector<BracketedRow>& rows) {
  const auto is_one_cell = [](const BracketedRow& row) { return count_characters(row.text) == 1; };
  if (rows.size() < 2 || line.find(',') != std::string_view::npos ||
      !std::ranges::all_of(rows, is_one_cell))
    return;
  for (std::size_t i = 1; i < rows.size(); ++i) rows[0].text += ", " + rows[i].text;
  rows.resize(1);
}

}  // namespace

std::optional<BracketedLine> split_brackets(std::string_view line) {
  const std::size_t first = line.find_first_of(kOpening);
  if (first == std::string_view::npos) return std::nullopt;
  BracketedLine parts{trim(line.substr(0, first)), {}};
  if (has_word("array tensor matrix", parts.caption)) parts.caption = {};
  if (!parts.caption.empty() && !parts.caption.ends_with(':') && !parts.caption.ends_with('='))
    return std::nullopt;

  std::size_t counted = 0;
  std::size_t column = 0;
  for (std::size_t at = first; at < line.size();) {
    stop_point();
    const std::size_t next = std::min(line.find_first_of(kBrackets, at + 1), line.size());
    const std::string_view between = line.substr(at + 1, next - at - 1);
    const bool opens = kOpening.find(line[at]) != std::string_view::npos;
    const bool closes_next =
        next < line.size() && kClosing.find(line[next]) != std::string_view::npos;
    if (opens && !between.empty() &&
        (closes_next || (next == line.size() && !trim(between).empty()))) {
      column += count_characters(line.substr(counted, at + 1 - counted));
      counted = at + 1;
      add_rows(between, column, parts.rows);
      // Only numbers are broken over lines.
      parts.is_open = !closes_next;
      if (parts.is_open && between.find_first_not_of("01., TrueFals") != std::string_view::npos)
        return std::nullopt;
    } else if (between.find_first_not_of(" \t,;") != std::string_view::npos &&
               !between.starts_with(", dtype")) {
      return std::nullopt;
    } else if (!opens && closes_next && !parts.rows.empty()) {
      parts.rows.back().ends_matrix = true;
    }
    at = next;
  }
  join_single_cells(line, parts.rows);
  return parts;
}

std::optional<std::string> in_plain_digits(std::string_view row, bool is_bracketed) {
  constexpr std::string_view kBetween = " \t,;\"";
  std::string plain;
  int numbers = 0;
  for (std::string_view rest = row; !rest.empty();) {
    if (kBetween.find(rest[0]) != std::string_view::npos) {
      plain += rest[0];
      rest.remove_prefix(1);
      continue;
    }
    constexpr std::size_t kLongestNumber = 64;
    const std::string_view word = rest.substr(
        0, std::min(rest.substr(0, kLongestNumber).find_first_of(kBetween), kLongestNumber));
    rest.remove_prefix(word.size());
    const std::string_view fraction = word.substr(1);
    const bool has_zeros = fraction.size() > 1 && !is_digit(fraction[0]) &&
                           fraction.ends_with('0') &&
                           fraction.find_first_not_of("0.eE+") == std::string_view::npos;
    if ((word[0] == '0' || word[0] == '1') &&
        (fraction.empty() || has_zeros || (is_bracketed && fraction == "."))) {
      plain += word[0];
    } else if (has_word("true false", to_lower(word))) {
      plain += word.size() == 4 ? '1' : '0';
    } else {
      return std::nullopt;
    }
    ++numbers;
  }
  if (numbers < (is_bracketed ? 1 : 2)) return std::nullopt;
  return plain;
}

}  // namespace life
