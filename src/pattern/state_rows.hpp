#pragma once

#include <array>
#include <span>

#include "pattern/rows.hpp"
#include "pattern/states.hpp"

// Cells with their states, row by row: as `BitRows` is for cells without.
namespace life {

class StateRows {
 public:
  /// With `origin` as (0, 0). The cells must lie within `kMaxCoordinate` of it.
  StateRows(const Pattern& pattern, const Point& origin);

  /// Fills `out` with the states of row `y` from `left` on.
  void copy_row(std::int64_t y, std::int64_t left, std::span<std::uint8_t> out) const;

  /// Calls `visit(cell, state)` for each live cell, in reading order.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    Cursors cursors{};
    live_->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
      const auto words = words_at(y, x >> 6, cursors);
      for (; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        unsigned state = 0;
        for (std::size_t i = 0; i < planes_.size(); ++i)
          state |= static_cast<unsigned>(words[i] >> bit & 1U) << i;
        visit(Cell{x + bit, y}, state);
      }
    });
  }

 private:
  using Cursors = std::array<std::size_t, kMostPlanes>;

  /// For words in reading order. `cursors` hold each plane's place among its spans.
  [[nodiscard]] std::array<std::uint64_t, kMostPlanes> words_at(std::int64_t y, std::int64_t column,
                                                                Cursors& cursors) const noexcept;

  std::shared_ptr<const BitRows> live_;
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
