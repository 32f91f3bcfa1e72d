#pragma once

#include <array>
#include <span>

#include "pattern/rows.hpp"
#include "pattern/states.hpp"

// Cells with their states, row by row: as `BitRows` is for cells without.
namespace life {

class StateRows {
 public:
  /// With whatever origin the pattern's rows have.
  explicit StateRows(const Pattern& pattern) : StateRows(pattern, rows_of(pattern)) {}
  /// With `origin` as (0, 0). The cells must lie within `kMaxCoordinate` of it.
  StateRows(const Pattern& pattern, const Point& origin)
      : StateRows(pattern, Placed<BitRows>{rows_from(pattern, origin), origin}) {}

  [[nodiscard]] const Point& origin() const noexcept { return live_.origin; }
  [[nodiscard]] const BitRows& live_cells() const noexcept { return *live_.cells; }

  /// Fills `out` with the states of row `y` from `left` on.
  void copy_row(std::int64_t y, std::int64_t left, std::span<std::uint8_t> out) const;

  /// Calls `visit(first, length, state)` for each run of live cells in one state, in reading order.
  /// A run ends with its word.
  template <class Visit>
  void for_each_run(Visit visit) const {
    Cursors cursors{};
    const std::size_t planes = planes_.size();
    live_.cells->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
      const auto words =
          planes == 1 ? std::array<std::uint64_t, kMostPlanes>{bits} : words_at(y, x >> 6, cursors);
      std::uint64_t firsts = 0;
      std::uint64_t lasts = 0;
      for (std::size_t i = 0; i < planes; ++i) {
        firsts |= bits & (words[i] ^ words[i] << 1U);
        lasts |= bits & (words[i] ^ words[i] >> 1U);
      }
      for (stop_point(16); firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
        const int first = std::countr_zero(firsts);
        unsigned state = planes == 1 ? 1 : 0;
        for (std::size_t i = 0; i < planes && planes > 1; ++i)
          state |= static_cast<unsigned>(words[i] >> first & 1U) << i;
        visit(Cell{x + first, y}, std::countr_zero(lasts) - first + 1, state);
      }
    });
  }

 private:
  using Cursors = std::array<std::size_t, kMostPlanes>;

  StateRows(const Pattern& pattern, Placed<BitRows> live);
  /// For words in reading order. `cursors` hold each plane's place among its spans.
  [[nodiscard]] std::array<std::uint64_t, kMostPlanes> words_at(std::int64_t y, std::int64_t column,
                                                                Cursors& cursors) const noexcept;

  Placed<BitRows> live_;
  std::vector<std::shared_ptr<const BitRows>> planes_;
};

/// Cells must be added in reading order.
class StateRowBuilder {
 public:
  void add_run(std::int64_t y, std::int64_t x, std::int64_t length, unsigned state);
  /// Up to 64 cells in state 1.
  void add_bits(std::int64_t y, std::int64_t x, std::uint64_t bits) {
    planes_[0].add_bits(y, x, bits);
  }
  void add_row(std::int64_t y, std::int64_t x, std::span<const std::uint8_t> states);

  [[nodiscard]] std::size_t bytes() const noexcept;
  [[nodiscard]] Pattern take(const Point& origin = {});

 private:
  std::array<BitRows, kMostPlanes> planes_;
};

}  // namespace life
