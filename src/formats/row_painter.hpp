#pragma once

#include <array>
#include <string_view>

#include "formats/glyphs.hpp"
#include "io/text_out.hpp"
#include "life/pattern.hpp"

namespace life {

/// Draws rows of cells, eight cells a table lookup.
class RowPainter {
 public:
  explicit RowPainter(Glyphs glyphs);

  [[nodiscard]] const Glyphs& glyphs() const noexcept { return glyphs_; }
  /// Throws a limit error if the box is too large to draw.
  static void require_drawable(const Box& box);
  /// The last `dropped` bytes of each row's cells are left out, for glyphs that end in a separator.
  void paint(const Pattern& cells, const Box& box, std::string_view before_row,
             std::string_view after_row, std::string_view between_rows, TextOut& out,
             std::size_t dropped = 0) const;

 private:
  struct Octet {
    std::array<char, 32> bytes;
    std::array<std::uint8_t, 9> ends;  // the bytes that the first n cells take
  };

  Glyphs glyphs_;
  bool is_narrow_;  // eight cells fit an `Octet`
  std::array<Octet, 256> octets_{};
};

}  // namespace life
