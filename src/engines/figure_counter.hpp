#pragma once

#include <vector>

#include "kernels/kernels.hpp"
#include "pattern/boards.hpp"

namespace life {

/// What a frame says about its cells, in machine words.
struct Figures {
  std::uint64_t population = 0;
  Extent extent = kNoExtent;
  std::uint64_t hash = 0;

  [[nodiscard]] std::optional<Box> bounds() const {
    if (population == 0) return std::nullopt;
    return Box{extent.left, extent.top, extent.width(), extent.height()};
  }
};

/// Sums the figures of rows of words in any layout, so that no pattern need be made.
class FigureCounter {
 public:
  /// The next bit of a word lies `step.x` columns on, and the next row `step.y` rows down.
  FigureCounter(const InstructionSet& set, Cell step);

  /// Describes the next word of the first row: where its bit 0 lies, and which bits are cells.
  void add_strip(Cell corner, std::uint64_t mask, std::int64_t skipped_rows = 0);
  /// It reads whole vectors, so up to seven words past the last strip.
  void add_to(Figures& figures, FigureJob job);

 private:
  struct Corner {
    Cell cell;
    std::uint64_t factor;
  };

  const InstructionSet* set_;
  Cell step_;
  std::uint64_t row_factor_;
  std::vector<std::uint64_t> tables_;
  std::vector<Strips> strips_;
  std::vector<Corner> corners_;
};

/// Gives the figures of boards of one size.
class BoardCounter {
 public:
  BoardCounter(const InstructionSet& set, Size size);

  [[nodiscard]] Figures count(BoardRows board);

 private:
  /// So many rows go side by side, to fill the lanes.
  static constexpr std::int64_t kRows = 8;

  FigureCounter counter_;
  std::size_t stride_;
  std::vector<std::uint64_t> padded_;
};

}  // namespace life
