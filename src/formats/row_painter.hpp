#pragma once

#include <array>
#include <string_view>

#include "formats/glyphs.hpp"
#include "io/text_out.hpp"
#include "life/pattern.hpp"

namespace life {

/// Draws rows of cells. With two states, it takes eight cells a table lookup.
class RowPainter {
 public:
  struct RowEnds {
    std::string_view before = {};
    std::string_view after = "\n";
    std::string_view between = {};
    std::size_t dropped = 0;  ///< bytes of the last cell, for glyphs that end in a separator
  };

  /// Throws `Error` if the dead glyph could be taken for a state.
  explicit RowPainter(Glyphs glyphs, unsigned states = 2);

  [[nodiscard]] const Glyphs& glyphs() const noexcept { return glyphs_; }
  [[nodiscard]] std::size_t states() const noexcept { return by_state_.size(); }
  /// Throws a limit error if the box is too large to draw.
  static void require_drawable(const Box& box);
  void paint(const Pattern& cells, const Box& box, const RowEnds& ends, TextOut& out) const;

 private:
  struct Octet {
    std::array<char, 32> bytes;
    std::array<std::uint8_t, 9> ends;  // the bytes that the first n cells take
  };

  Glyphs glyphs_;
  std::vector<std::string> by_state_;
  bool is_narrow_;  // eight cells fit an `Octet`
  std::array<Octet, 256> octets_{};
};

}  // namespace life
