#pragma once

#include <span>
#include <vector>

#include "io/terminal.hpp"

// What programs, logs and forums put around the lines of a pattern.
namespace life {

/// What a line stood in. A `matrix` has brackets around the brackets of its rows.
enum class Enclosure { none, brackets, matrix };

/// A line, or what is left of it inside its border.
struct TextLine : ShownLine {
  Enclosure enclosure = Enclosure::none;
  std::size_t margins = 0;  ///< how many it had
  bool is_in_parentheses = false;
  std::size_t column = 0;   ///< how many characters were taken from its left
  std::int64_t weight = 0;  ///< in a sample: how much it says for a dialect in which it is a row
};

/// Gives a line at a time, and none at the end.
using LineSource = std::function<std::optional<TextLine>()>;

/// Gives copies.
[[nodiscard]] inline LineSource source_of(std::span<const TextLine> lines) {
  return [lines, next = std::size_t{0}]() mutable {
    return next < lines.size() ? std::optional(lines[next++]) : std::nullopt;
  };
}

/// Text at the ends of the rows, and perhaps of other lines. A number on the left stands for any
/// number.
struct Margin {
  std::string left;
  std::string right = {};
  bool counts_rows = false;  ///< its number, or its letter, must count up

  /// None if the line does not have the margin.
  [[nodiscard]] std::optional<std::string_view> inside(std::string_view line) const;
};

struct Border {
  std::vector<Margin> margins;  ///< from the outside in
  bool has_brackets = false;
  bool is_by_colour = false;  ///< only their colour tells live cells from dead ones
  std::size_t indent = 0;     ///< spaces before wide cells, on a screen

  /// Whether the line has what every row must have.
  [[nodiscard]] bool encloses(const TextLine& line) const noexcept {
    return has_brackets ? line.enclosure != Enclosure::none : line.margins >= margins.size();
  }
};

/// Every border that these lines could have, the likeliest first.
[[nodiscard]] std::vector<Border> find_borders(std::span<const TextLine> lines);

/// Takes the border off. `file` is for messages.
[[nodiscard]] LineSource inside_border(LineSource source, const Border& border,
                                       const std::string& file);

/// Takes apart arrays as a programming language prints them, such as ` [0. 1.]]`, `{(1, 2), (3,
/// 4)}` or `Step 1: ["..#", "##."]`. Each innermost group, or string of cells, becomes a line, and
/// so does each caption. Other lines pass as they are.
[[nodiscard]] LineSource inside_brackets(LineSource source, const std::string& file);

}  // namespace life
