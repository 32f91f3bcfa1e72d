#include "formats/row_painter.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/text.hpp"
#include "io/limits.hpp"
#include "pattern/rows.hpp"

namespace life {

RowPainter::RowPainter(Glyphs glyphs)
    : glyphs_(std::move(glyphs)),
      is_narrow_(8 * std::max(glyphs_.live.size(), glyphs_.dead.size()) <= sizeof(Octet::bytes)) {
  if (!is_narrow_) return;
  // Copies of one size are much quicker, and this is a tenth of a short run.
  std::array<std::array<char, 4>, 2> padded{};
  const std::array sizes{glyphs_.dead.copy(padded[0].data(), 4),
                         glyphs_.live.copy(padded[1].data(), 4)};
  for (std::size_t bits = 0; bits < octets_.size(); ++bits) {
    Octet& octet = octets_[bits];
    for (std::size_t cell = 0, end = 0; cell < 8; ++cell) {
      std::memcpy(&octet.bytes[end], padded[bits >> cell & 1U].data(), 4);
      end += sizes[bits >> cell & 1U];
      octet.ends[cell + 1] = static_cast<std::uint8_t>(end);
    }
  }
}

void RowPainter::require_drawable(const Box& box) {
  if (box.width * box.height <= limits::kRowPositions) return;
  throw Error::limit(
      formatted("the frame is {}x{}, over 2^28 positions, too large to print as rows; use "
                "--view X,Y,W,H, --cells none, -f rle or -f mc",
                box.width, box.height));
}

void RowPainter::paint(const Pattern& cells, const Box& box, std::string_view before_row,
                       std::string_view after_row, std::string_view between_rows, TextOut& out,
                       std::size_t dropped) const {
  const auto rows = rows_from(cells, box.corner());
  const std::int64_t width = box.width.get_si();
  std::vector<std::uint64_t> words(words_for(width));
  for (std::int64_t y = 0, height = box.height.get_si(); y < height; ++y) {
    if (y > 0) out.put(between_rows);
    out.put(before_row);
    rows->copy_row(y, 0, words);
    std::int64_t left = width;
    for (std::uint64_t word : words) {
      if (!is_narrow_) {
        for (int bit = 0; bit < 64 && left > 0; ++bit, --left)
          out.put((word >> bit & 1U) != 0 ? glyphs_.live : glyphs_.dead);
        continue;
      }
      char* at = out.reserve(8 * sizeof(Octet::bytes));
      for (int byte = 0; byte < 8 && left > 0; ++byte, left -= 8, word >>= 8U) {
        const Octet& octet = octets_[word & 0xFFU];
        std::memcpy(at, octet.bytes.data(), octet.bytes.size());
        at += octet.ends[static_cast<std::size_t>(std::min<std::int64_t>(left, 8))];
      }
      out.advance_to(at);
    }
    out.take_back(dropped);
    out.put(after_row);
  }
}

}  // namespace life
