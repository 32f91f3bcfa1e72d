#pragma once

#include <optional>
#include <set>
#include <string>

#include "formats/drawing/drawn_line.hpp"
#include "formats/drawing/tally.hpp"
#include "life/geometry.hpp"

namespace life {

/// How the rows of a file give their cells.
enum class RowStyle {
  board,      ///< equal rows of two glyphs, perhaps with separators
  plaintext,  ///< ragged rows of `O` and `.`, where an empty line is an empty row
  fields,     ///< a table whose dead cells were left empty
  picture,    ///< ragged rows whose dead cells are spaces
  padded,     ///< equal rows whose dead cells are spaces
  counted,    ///< ragged rows of spaces on a board of known height, whose lines must be counted
};

/// What sorting needs to know of a file, learnt from its first lines.
struct SortingRules {
  RowStyle style = RowStyle::board;
  Glyphs glyphs;
  std::size_t width = 0;  ///< in cells
  bool is_dressed = false;
  bool expects_frames = false;
  std::set<std::string, std::less<>> rules;  ///< lines that look like rows, but part the frames

  // For counted rows.
  std::size_t height = 0;
  std::size_t lead = 0;     ///< blank lines between a label and the first row
  std::size_t between = 0;  ///< blank lines between two frames
  /// Where rules of the dead glyph part a board's frames: which of each `height + 1` rows is one.
  std::optional<std::size_t> ruled_row;
};

/// Gives each line its kind. A typo must never turn a row into a title, so whatever is near to
/// being a row counts as one, and is then refused by name.
class LineSorter {
 public:
  explicit LineSorter(SortingRules rules) : rules_(std::move(rules)) {}

  /// The lines follow those of the last call.
  void sort(DrawnLines& lines);
  [[nodiscard]] const SortingRules& rules() const noexcept { return rules_; }

 private:
  [[nodiscard]] DrawnLine::Kind kind_of(const DrawnLine& line, const CellTally& tally) const;
  [[nodiscard]] DrawnLine::Kind kind_of_other(const DrawnLine& line, const CellTally& tally) const;
  [[nodiscard]] bool is_numbers(const DrawnLine& line, const CellTally& tally) const;
  /// Where a row starts on the line of a prompt, as in `Board: ..#..`.
  [[nodiscard]] std::optional<std::size_t> row_after_prompt(const DrawnLine& line) const;
  void adopt_missing_glyph(const DrawnLine& line);
  void count(DrawnLine& line);

  SortingRules rules_;
  DrawnLine::Kind previous_ = DrawnLine::Kind::blank;
  std::size_t rows_ = 0;
  std::size_t position_ = 0;  // of counted lines, since the last that was no row
};

}  // namespace life
