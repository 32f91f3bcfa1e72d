#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/text_out.hpp"
#include "life/pattern.hpp"

namespace life {

/// How rows spell the cells of a rule with more than two states: `A` to `X` as in RLE, or with over
/// 25 states, two hexadecimal digits.
class StateGlyphs {
 public:
  /// Throws `Error` if the dead glyph could be taken for a state.
  StateGlyphs(unsigned states, std::string dead);

  [[nodiscard]] std::string glyph(unsigned state) const;
  /// How many characters a cell takes.
  [[nodiscard]] std::size_t width() const noexcept { return is_hexadecimal() ? 2 : 1; }

  void paint(const Pattern& cells, const Box& box, std::string_view before_row,
             std::string_view after_row, std::string_view between_rows, TextOut& out) const;

  /// Adds cells for as long as `text` has them, and returns the rest of it. It also takes what
  /// people type: digits, `*` for state 1, and the usual dead glyphs.
  std::string_view read(std::string_view text, std::vector<std::uint8_t>& cells) const;
  /// Why the first character of `rest` is no cell.
  [[nodiscard]] std::string fault_at(std::string_view rest) const;

 private:
  [[nodiscard]] bool is_hexadecimal() const noexcept { return states_ > 25; }
  bool take_dead(std::string_view& text) const;

  unsigned states_;
  std::string dead_;
};

}  // namespace life
