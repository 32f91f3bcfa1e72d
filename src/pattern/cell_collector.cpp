#include "pattern/cell_collector.hpp"

#include <algorithm>
#include <utility>

#include "base/machine.hpp"
#include "base/stop.hpp"
#include "pattern/rows.hpp"

namespace life {

void CellCollector::start_piece(Cell cell) {
  if (!pieces_.empty() && pieces_.size() == pieces_.capacity())
    require_memory("the pattern", 4.0 * sizeof(Piece) * static_cast<double>(pieces_.size()));
  pieces_.push_back({cell.y, cell.x >> 6, 0});
}

Pattern CellCollector::take() {
  const auto position = [](const Piece& piece) { return std::pair(piece.y, piece.column); };
  if (!std::ranges::is_sorted(pieces_, {}, position)) stoppable_sort(pieces_, {}, position);
  BitRows rows;
  for (const Piece& piece : std::exchange(pieces_, {}))
    rows.add_word(piece.y, piece.column, piece.bits);
  return pattern_of(std::move(rows));
}

}  // namespace life
