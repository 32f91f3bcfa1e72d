#pragma once

#include <array>
#include <string_view>

#include "io/text_out.hpp"
#include "life/pattern.hpp"

namespace life {

/// Draws rows of cells, eight cells a table lookup.
class RowPainter {
 public:
  /// `glyphs` is two characters: live, then dead.
  explicit RowPainter(std::string_view glyphs);

  /// Throws a limit error if the box is too large to draw.
  static void require_drawable(const Box& box);
  void paint(const Pattern& cells, const Box& box, std::string_view before_row,
             std::string_view after_row, std::string_view between_rows, TextOut& out) const;

 private:
  struct Octet {
    std::array<char, 32> bytes;
    std::array<std::uint8_t, 9> ends;  // the bytes that the first n cells take
  };

  std::array<Octet, 256> octets_{};
};

/// Throws unless `glyphs` is two different, visible characters.
void require_glyphs(std::string_view glyphs);
}  // namespace life
