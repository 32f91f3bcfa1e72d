#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/stop.hpp"
#include "life/geometry.hpp"

namespace life {

/// A rectangle in machine words. `right` and `bottom` lie just outside it.
struct Extent {
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t right = 0;
  std::int64_t bottom = 0;

  [[nodiscard]] std::int64_t width() const noexcept { return right - left; }
  [[nodiscard]] std::int64_t height() const noexcept { return bottom - top; }
  [[nodiscard]] Extent moved(Cell by) const noexcept {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  [[nodiscard]] Extent padded(std::int64_t by) const noexcept {
    return {left - by, top - by, right + by, bottom + by};
  }
  [[nodiscard]] bool holds(const Extent& part) const noexcept {
    return left <= part.left && top <= part.top && right >= part.right && bottom >= part.bottom;
  }
  void take_in(const Extent& more) noexcept {
    *this = {std::min(left, more.left), std::min(top, more.top), std::max(right, more.right),
             std::max(bottom, more.bottom)};
  }
};

/// Becomes whatever it takes in.
inline constexpr Extent kNoExtent{INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};

/// Which cells to keep of two patterns.
enum class Combination { either, first_only, just_one };

[[nodiscard]] constexpr std::uint64_t combine(std::uint64_t a, std::uint64_t b,
                                              Combination keep) noexcept {
  return keep == Combination::either ? a | b : (keep == Combination::first_only ? a & ~b : a ^ b);
}

/// Live cells as runs of 64-bit words, in reading order.
///
/// Nearly every file format and the dense engine go row by row, so this shape is filled and drained
/// without sorting. Only words near live cells are stored: a full board costs one bit a cell, and a
/// few cells far apart cost a few words. Bit i of the word in `column` is x = 64 * column + i.
class BitRows {
 public:
  /// Neighbouring words of one row. The first and last are not zero.
  struct Span {
    std::int64_t y;
    std::int64_t column;
    std::size_t first;
    std::size_t count;
  };

  // Cells must be added in reading order: by y, then by x.
  void add_word(std::int64_t y, std::int64_t column, std::uint64_t bits);
  void add_bits(std::int64_t y, std::int64_t x, std::uint64_t bits);
  void add_run(std::int64_t y, std::int64_t x, std::int64_t length);
  /// A whole row, which starts at x = 0.
  void add_row(std::int64_t y, std::span<const std::uint64_t> words);
  /// Makes room for a board of this size, so that filling it never holds two copies.
  void reserve(Size size);

  [[nodiscard]] bool empty() const noexcept { return spans_.empty(); }
  [[nodiscard]] std::size_t bytes() const noexcept {
    return words_.size() * sizeof(std::uint64_t) + spans_.size() * sizeof(Span);
  }
  [[nodiscard]] std::span<const Span> spans() const noexcept { return spans_; }
  /// The spans of rows `top` to `bottom - 1`.
  [[nodiscard]] std::span<const Span> spans(std::int64_t top, std::int64_t bottom) const noexcept;
  [[nodiscard]] std::span<const std::uint64_t> words(const Span& span) const noexcept {
    return {words_.data() + span.first, span.count};
  }

  [[nodiscard]] std::uint64_t population() const;
  [[nodiscard]] std::optional<Extent> extent() const noexcept;
  /// Fills `out` with the cells of row `y` from `left` on.
  void copy_row(std::int64_t y, std::int64_t left, std::span<std::uint64_t> out) const noexcept;

  [[nodiscard]] BitRows moved(Cell offset) const;
  [[nodiscard]] BitRows cropped(const Extent& extent) const;
  friend BitRows combine(const BitRows& a, const BitRows& b, Combination keep);
  friend bool operator==(const BitRows& a, const BitRows& b);

  /// Calls `visit(y, x, bits)` for each word that is not zero; `x` is that of bit 0.
  template <class Visit>
  void for_each_word(Visit visit) const {
    for (const Span& span : spans_) {
      stop_point(span.count);
      std::int64_t x = span.column * 64;
      for (const std::uint64_t bits : words(span)) {
        if (bits != 0) visit(span.y, x, bits);
        x += 64;
      }
    }
  }

  /// Calls `visit(cell)` for each live cell.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
      stop_point(16);
      for (; bits != 0; bits &= bits - 1) visit(Cell{x + std::countr_zero(bits), y});
    });
  }

 private:
  std::vector<Span> spans_;
  std::vector<std::uint64_t> words_;
};

/// A word with its lowest `count` bits set; `count` is clamped to 0..64.
[[nodiscard]] constexpr std::uint64_t low_bits(std::int64_t count) noexcept {
  if (count <= 0) return 0;
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// Counts in place: x86-64's baseline has no such instruction, and `std::popcount` makes a call.
[[nodiscard]] constexpr std::uint64_t count_bits(std::uint64_t word) noexcept {
  word -= word >> 1U & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
  return ((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U;
}

inline constexpr std::uint64_t kEveryByte = 0x0101010101010101U;

/// Bit i of the result is the lowest bit of byte i.
[[nodiscard]] constexpr std::uint64_t gather_bits(std::uint64_t bytes) noexcept {
  return (bytes & kEveryByte) * 0x0102040810204080U >> 56U;
}

/// Byte i of the result is bit i of `bits`.
[[nodiscard]] constexpr std::uint64_t spread_bits(std::uint64_t bits) noexcept {
  return (((bits & 0xFFU) * kEveryByte & 0x8040201008040201U) + 0x7F * kEveryByte) >> 7U &
         kEveryByte;
}

/// How many words hold `cells` bits.
[[nodiscard]] constexpr std::size_t words_for(std::int64_t cells) noexcept {
  return static_cast<std::size_t>((cells + 63) / 64);
}

}  // namespace life
