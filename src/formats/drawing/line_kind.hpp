#pragma once

#include "formats/drawing/dialect.hpp"

// Sorts the lines of a drawing that are not plainly rows. A typo must not turn a row into a title,
// so whatever is near to being a row is refused, or gets a warning.
namespace life {

/// How near a line is to being a row.
struct RowMatch {
  std::size_t cells = 0;  ///< visible ones
  std::size_t others = 0;
  std::size_t length = 0;  ///< in cells of either kind
  std::size_t words = 0;
  std::size_t first_run = 0;  ///< of cells
  std::size_t last_run = 0;
  bool has_live = false;

  RowMatch(std::string_view text, const Alphabet& alphabet);
  [[nodiscard]] bool is_mostly_cells() const noexcept { return cells > 0 && cells >= others; }
};

/// What stands around a line.
struct Surroundings {
  std::size_t nearest_row;  ///< the cells of the open frame's last row, or else of the next line
  bool is_in_frame;
  bool touches_rows;
  bool is_trace;
};

enum class LineKind {
  row,
  faulty_row,
  caption,
  doubtful_caption,
  label,
  doubtful_label,
  border,
  doubtful_border
};

/// For a line that is not blank, and no row of the usual width.
[[nodiscard]] LineKind kind_of(const TextLine& line, const Row& row, const Dialect& dialect,
                               const Surroundings& around);

}  // namespace life
