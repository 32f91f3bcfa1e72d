#include "formats/row_painter.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/formatted.hpp"
#include "io/limits.hpp"
#include "pattern/state_rows.hpp"

namespace life {

RowPainter::RowPainter(Glyphs glyphs, unsigned states)
    : glyphs_(std::move(glyphs)),
      by_state_(state_glyphs(states, glyphs_)),
      is_narrow_(states == 2 &&
                 8 * std::max(glyphs_.live.size(), glyphs_.dead.size()) <= sizeof(Octet::bytes)) {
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
                "<<view=X,Y,W,H>>, <<cells=none>>, <<format=rle>> or <<format=mc>>",
                box.width, box.height));
}

void RowPainter::paint(const Pattern& cells, const Box& box, const RowEnds& ends,
                       TextOut& out) const {
  const StateRows rows(cells, box.corner());
  const std::int64_t width = box.width.get_si();
  std::vector<std::uint64_t> words(is_narrow_ ? words_for(width) : 0);
  std::vector<std::uint8_t> states(is_narrow_ ? 0 : box.width.get_ui());
  for (std::int64_t y = 0, height = box.height.get_si(); y < height; ++y) {
    if (y > 0) out.put(ends.between);
    out.put(ends.before);
    is_narrow_ ? rows.live_cells().copy_row(y, 0, words) : rows.copy_row(y, 0, states);
    for (const std::uint8_t state : states) out.put(by_state_[state]);
    std::int64_t left = width;
    for (std::uint64_t word : words) {
      char* at = out.reserve(8 * sizeof(Octet::bytes));
      for (int byte = 0; byte < 8 && left > 0; ++byte, left -= 8, word >>= 8U) {
        const Octet& octet = octets_[word & 0xFFU];
        std::memcpy(at, octet.bytes.data(), octet.bytes.size());
        at += octet.ends[static_cast<std::size_t>(std::min<std::int64_t>(left, 8))];
      }
      out.advance_to(at);
    }
    out.take_back(ends.dropped);
    out.put(ends.after);
  }
}

}  // namespace life
