#pragma once

#include <bit>
#include <vector>

#include "engines/dense/slab.hpp"
#include "engines/figure_counter.hpp"

namespace life {

/// How a board is cut up: into slabs for threads, and into passes of `depth` generations.
struct DensePlan {
  Size size;
  unsigned slabs = 1;
  std::int64_t depth = 1;
  unsigned states = 2;
  std::size_t lanes = 4;  ///< in each slab, and a power of two

  [[nodiscard]] RowLayout layout() const { return {size.width, states, lanes}; }

  [[nodiscard]] std::int64_t lane_rows() const noexcept;
  [[nodiscard]] double bytes() const;
};

/// A dense board's own words at some moment.
struct SavedBoard {
  std::vector<std::uint64_t> words;
  /// The row in which it last differed from the board. It most likely still does, so a look starts
  /// there.
  std::size_t witness = 0;
};

/// Every cell of a finite board, in lanes of equal height. Where the height does not divide evenly
/// the last lanes overlap, and both copies of a row are computed.
class DenseBoard {
 public:
  /// `wraps` joins opposite edges; otherwise all beyond them is dead.
  DenseBoard(const DensePlan& plan, bool wraps);

  [[nodiscard]] const DensePlan& plan() const noexcept { return plan_; }
  [[nodiscard]] const RowLayout& layout() const noexcept { return layout_; }
  [[nodiscard]] std::size_t lanes() const noexcept { return plan_.lanes * slabs_.size(); }
  [[nodiscard]] std::int64_t lane_rows() const noexcept { return lane_rows_; }
  /// The row of the board that a lane starts at.
  [[nodiscard]] std::int64_t lane_top(std::size_t lane) const noexcept;
  /// `y` counts from the lane's top, and may be a ghost row.
  [[nodiscard]] LaneRow lane_row(std::size_t lane, std::int64_t y) const noexcept {
    return slabs_[lane >> std::countr_zero(plan_.lanes)].row(lane & (plan_.lanes - 1), y);
  }
  [[nodiscard]] LaneRow board_row(std::int64_t y) const noexcept;

  /// Replaces rows `top` to `bottom - 1` with those of `cells`. Threads may write different rows.
  void write(const BitRows& cells, std::int64_t top, std::int64_t bottom, unsigned plane);
  /// Fills `plain` with whole rows from `top` on, in which bit i of word j is column 64 * j + i.
  void read(std::int64_t top, std::span<std::uint64_t> plain, unsigned plane) const;

  /// One for each slab.
  [[nodiscard]] std::vector<FigureCounter> make_counters(const InstructionSet& set) const;
  [[nodiscard]] Figures figures(std::span<FigureCounter> counters) const;

  [[nodiscard]] SavedBoard save() const;
  void restore(const SavedBoard& saved);
  [[nodiscard]] bool equals(SavedBoard& saved) const;

  // A pass is `fill_ghost_rows` for every slab, and only then `advance` for every slab.
  void fill_ghost_rows(unsigned slab, std::int64_t generations) noexcept;
  void advance(unsigned slab, const Stepper& stepper, std::int64_t generations) {
    slabs_[slab].advance(stepper, generations, wraps_);
  }

 private:
  DensePlan plan_;
  RowLayout layout_;
  std::int64_t lane_rows_;
  bool wraps_;
  std::vector<Slab> slabs_;
};

}  // namespace life
