#pragma once

#include <cstdint>
#include <vector>

#include "life/pattern.hpp"

namespace life {

/// Gathers cells that come in any order. They are kept as pieces of rows until all are in.
class CellCollector {
 public:
  /// The cell must lie within `kMaxCoordinate` of (0, 0).
  void add(Cell cell) {
    if (pieces_.empty() || pieces_.back().y != cell.y || pieces_.back().column != cell.x >> 6)
      start_piece(cell);
    pieces_.back().bits |= std::uint64_t{1} << (cell.x & 63);
  }
  [[nodiscard]] Pattern take();

 private:
  struct Piece {
    std::int64_t y;
    std::int64_t column;
    std::uint64_t bits;
  };

  void start_piece(Cell cell);

  std::vector<Piece> pieces_;
};

}  // namespace life
