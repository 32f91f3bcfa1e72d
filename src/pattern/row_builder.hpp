#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "pattern/bit_rows.hpp"

namespace life {

/// Collects one row of a drawn grid, a cell at a time.
class RowBuilder {
 public:
  RowBuilder(BitRows& rows, std::int64_t y) : rows_(rows), y_(y) {}

  void add(bool live) {
    word_ |= std::uint64_t{live} << (width_ & 63);
    if ((++width_ & 63) == 0) flush();
  }
  /// Ends the row, and returns how many cells it had.
  std::int64_t finish() {
    flush();
    return width_;
  }
  [[nodiscard]] std::int64_t width() const noexcept { return width_; }

 private:
  void flush() {
    rows_.add_word(y_, (width_ - 1) >> 6, word_);
    word_ = 0;
  }

  BitRows& rows_;
  std::int64_t y_;
  std::int64_t width_ = 0;
  std::uint64_t word_ = 0;
};

/// Adds 1 or 0 to `states` for as long as `text` goes on in these two glyphs, and returns the rest.
/// It is only a shortcut: it may stop before the last few, or decline glyphs that are too long.
[[nodiscard]] std::string_view take_glyphs(std::string_view text, std::string_view live,
                                           std::string_view dead,
                                           std::vector<std::uint8_t>& states);

}  // namespace life
