#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/pages.hpp"
#include "kernels/stepper.hpp"

namespace life {

/// Where cells lie in a row of the dense engine.
///
/// With K words a row, bit b of word j is column b * K + j. A cell's west and east neighbours are
/// then the same bit of the words beside it, and only a ghost word at each end needs a shift. For K
/// = 3:
///
///               ghost  word 0  word 1  word 2  ghost
///     bit 0     edge     0       1       2       3
///     bit 1      2       3       4       5       6
///     bit 2      5       6       7       8       9
///
/// In a Generations rule those are the cells in state 1. After the east ghost come the bit planes
/// of the others' ages, K words each. A cell in state s has the age s - 1.
struct RowLayout {
  RowLayout(std::int64_t width, unsigned states, std::size_t vector_lanes);

  std::size_t columns;      ///< K
  std::size_t last_vector;  ///< the word and bit of the last column
  unsigned last_bit;
  unsigned oldest;
  unsigned age_planes;
  std::size_t lanes;  ///< in a vector

  [[nodiscard]] std::size_t stride() const noexcept { return (1 + age_planes) * columns + 2; }
  /// Of a row of whole vectors.
  [[nodiscard]] std::size_t bytes() const noexcept {
    return stride() * lanes * sizeof(std::uint64_t);
  }

  /// The bits of a plane's word j that are cells. The others hold rubbish.
  [[nodiscard]] std::uint64_t cells_in(std::size_t j) const noexcept {
    const std::uint64_t to_last = ~std::uint64_t{0} >> (63 - last_bit);
    return j <= last_vector ? to_last : to_last >> 1U;
  }

  /// Where a plane's first word lies in a row. Plane 0 is the live cells, and the ages follow.
  [[nodiscard]] std::size_t start_of(unsigned plane) const noexcept {
    return plane * columns + (plane == 0 ? 1 : 2);
  }
};

/// One row of the board, which is one lane of a run of vectors.
class LaneRow {
 public:
  LaneRow(std::uint64_t* west_ghost, std::size_t lanes) : words_(west_ghost), lanes_(lanes) {}

  /// Index 0 is the west ghost.
  std::uint64_t& operator[](std::size_t index) const noexcept { return words_[index * lanes_]; }

  void clear(const RowLayout& layout) const noexcept;
  void copy_from(const LaneRow& other, const RowLayout& layout) const noexcept;
  /// Makes the ghosts, and the cell past the last column, agree with the row's cells.
  void join_ends(const RowLayout& layout, bool wraps) const noexcept;

 private:
  std::uint64_t* words_;
  std::size_t lanes_;
};

/// Horizontal strips of the board, one in each lane of its vectors: one thread's share.
///
/// Lanes never exchange bits inside the kernel. Each has `depth` ghost rows above and below, enough
/// to run that many generations alone. A new row overwrites the old row above it, so there is no
/// second buffer; the cells creep up through spare rows and are moved back when those run out.
class Slab {
 public:
  Slab(const RowLayout& layout, std::int64_t rows, std::int64_t depth);
  [[nodiscard]] static double bytes_for(const RowLayout& layout, std::int64_t rows,
                                        std::int64_t depth);

  /// `y` runs from -depth to rows + depth - 1.
  [[nodiscard]] LaneRow row(std::size_t lane, std::int64_t y) const noexcept {
    return {slot(base_ + y) + lane, layout_.lanes};
  }
  /// All its rows but the ghost rows.
  [[nodiscard]] std::span<std::uint64_t> words() const noexcept {
    return {slot(base_), slot(base_ + rows_)};
  }
  /// Marks a row that lies just beyond a dead edge, to be cleared in every generation.
  void keep_dead(std::size_t lane, std::int64_t y) { dead_rows_.emplace_back(lane, y); }

  /// Runs up to `depth` generations. As many ghost rows must be up to date on each side.
  void advance(const Stepper& stepper, std::int64_t generations, bool wraps);

 private:
  [[nodiscard]] std::uint64_t* slot(std::int64_t index) const noexcept {
    return pages_.as<std::uint64_t>() + static_cast<std::size_t>(index) * row_words_;
  }

  RowLayout layout_;
  std::size_t row_words_;  // in all lanes

  std::int64_t rows_;
  std::int64_t depth_;
  std::int64_t home_;  // the slot of row 0 when all the spare rows are unused
  std::int64_t base_;  // the slot of row 0 now
  Pages pages_;
  std::vector<std::pair<std::size_t, std::int64_t>> dead_rows_;
};

}  // namespace life
