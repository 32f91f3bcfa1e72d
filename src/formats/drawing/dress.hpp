#pragma once

#include <optional>
#include <string>

#include "formats/drawing/drawn_line.hpp"
#include "formats/glyphs.hpp"

namespace life {

/// What a program puts around its rows: row numbers, a language's brackets, walls, and the bars of
/// a table. Each is recognised only if most of the file's rows have it, so a title cannot pass for
/// one.
class Dress {
 public:
  /// Learns from the first lines, and takes the dress off them. Nothing that `given` uses is dress.
  Dress(DrawnLines& sample, const Glyphs& given);

  /// Takes it off later lines. A whole matrix on one line becomes a line for each row.
  void take_off(DrawnLines& lines);

  [[nodiscard]] bool has_brackets() const noexcept { return has_brackets_; }
  [[nodiscard]] bool has_walls() const noexcept { return has_bars_ || !wall_.empty(); }

 private:
  void learn_row_numbers(const DrawnLines& sample);
  void learn_bars(const DrawnLines& sample);
  void learn_wall(const DrawnLines& sample);
  void take_off_row_numbers(DrawnLines& lines);
  void take_off_brackets(DrawnLines& lines);
  void take_off_walls(DrawnLines& lines) const;

  std::optional<std::size_t> first_row_number_;
  std::size_t next_row_number_ = 0;
  bool has_brackets_ = false;
  std::optional<DrawnLine> open_row_;  // numpy breaks a long row over several lines
  bool matrix_has_ended_ = false;
  bool has_bars_ = false;
  bool has_left_bar_ = false;
  bool has_right_bar_ = false;
  std::string wall_;  // a character that could also have been a glyph
};

/// Whether the line numbers the columns: `0 1 2 3` or `0123456789012`. Gives how many, or 0.
[[nodiscard]] std::size_t numbered_columns(std::string_view line);

}  // namespace life
