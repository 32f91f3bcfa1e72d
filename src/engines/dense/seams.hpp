#pragma once

#include <cstdint>
#include <vector>

#include "engines/dense/dense_board.hpp"
#include "life/topology.hpp"

namespace life {

/// Joins the edges of a twisted board, one generation at a time.
///
/// A mirrored or turned copy of the cells evolves wrongly under a rule that is not symmetric, so
/// deep ghosts will not do. The board runs as a bounded one, and before each generation the ring of
/// cells around it is filled from the cells along its edges, through a table made once.
class Seams {
 public:
  Seams(const DenseBoard& board, const Topology& topology);

  /// Call after the ghost rows are filled.
  void stitch() noexcept;

 private:
  [[nodiscard]] std::size_t index_of(Cell edge_cell) const noexcept;
  void gather_edges() noexcept;
  void fill_row(const LaneRow& row, const std::vector<std::size_t>& sources) const noexcept;

  const DenseBoard& board_;
  std::size_t row_cells_;  // the width, rounded up to whole words
  std::size_t height_;
  std::vector<std::uint8_t> edges_;  // a byte a cell: the top, bottom, west and east edges
  // Indices into `edges_`. Rows are in the engine's order, and columns start at y = -1.
  std::vector<std::size_t> above_;
  std::vector<std::size_t> below_;
  std::vector<std::size_t> west_;
  std::vector<std::size_t> east_;
};

}  // namespace life
