#include "engines/dense/seams.hpp"

#include <cstring>

namespace life {

Seams::Seams(const DenseBoard& board, const Topology& topology)
    : board_(board),
      row_cells_(64 * board.layout().columns),
      height_(static_cast<std::size_t>(topology.size().height)),
      edges_(2 * row_cells_ + 2 * height_) {
  const Size size = topology.size();
  const auto source = [&](Cell position) { return index_of(topology.resolve(position).value()); };
  for (std::size_t i = 0; i < row_cells_; ++i) {
    const auto column = static_cast<std::int64_t>(i % 64 * board.layout().columns + i / 64);
    above_.push_back(source({std::min(column, size.width - 1), -1}));
    below_.push_back(source({std::min(column, size.width - 1), size.height}));
  }
  for (std::int64_t y = -1; y <= size.height; ++y) {
    west_.push_back(source({-1, y}));
    east_.push_back(source({size.width, y}));
  }
}

std::size_t Seams::index_of(Cell edge_cell) const noexcept {
  const auto x = static_cast<std::size_t>(edge_cell.x);
  const auto y = static_cast<std::size_t>(edge_cell.y);
  const std::size_t columns = board_.layout().columns;
  if (y == 0 || y == height_ - 1) return (y == 0 ? 0 : row_cells_) + x % columns * 64 + x / columns;
  return 2 * row_cells_ + (x == 0 ? 0 : height_) + y;
}

void Seams::gather_edges() noexcept {
  const RowLayout layout = board_.layout();
  std::uint8_t* out = edges_.data();
  for (const std::int64_t y : {std::int64_t{0}, static_cast<std::int64_t>(height_) - 1}) {
    const LaneRow row = board_.board_row(y);
    for (std::size_t byte = 0; byte < row_cells_ / 8; ++byte, out += 8) {
      const std::uint64_t cells = spread_bits(row[1 + byte / 8] >> (byte % 8 * 8));
      std::memcpy(out, &cells, sizeof cells);
    }
  }
  const auto rows = static_cast<std::size_t>(board_.lane_rows());
  for (std::size_t lane = 0; lane < board_.lanes(); ++lane) {
    const LaneRow top = board_.lane_row(lane, 0);
    std::uint8_t* const west = out + board_.lane_top(lane);
    std::uint8_t* const east = west + height_;
    for (std::size_t y = 0, at = 1; y < rows; ++y, at += layout.stride()) {
      west[y] = top[at] & 1U;
      east[y] = top[at + layout.last_vector] >> layout.last_bit & 1U;
    }
  }
}

void Seams::fill_row(const LaneRow& row, const std::vector<std::size_t>& sources) const noexcept {
  for (std::size_t word = 0; word < row_cells_ / 64; ++word) {
    std::uint64_t bits = 0;
#pragma GCC unroll 64
    for (std::size_t bit = 0; bit < 64; ++bit)
      bits = 2 * bits + edges_[sources[64 * word + 63 - bit]];
    row[1 + word] = bits;
  }
  row.join_ends(board_.layout(), false);
}

void Seams::stitch() noexcept {
  gather_edges();
  const RowLayout layout = board_.layout();
  const std::int64_t rows = board_.lane_rows();
  const std::uint8_t* const edges = edges_.data();
  for (std::size_t lane = 0; lane < board_.lanes(); ++lane) {
    const std::int64_t top = board_.lane_top(lane);
    if (top == 0) fill_row(board_.lane_row(lane, -1), above_);
    if (top + rows == static_cast<std::int64_t>(height_))
      fill_row(board_.lane_row(lane, rows), below_);
    const LaneRow first = board_.lane_row(lane, -1);
    const std::size_t* const west = west_.data() + top;
    const std::size_t* const east = east_.data() + top;
    for (std::size_t y = 0, at = 0; y < static_cast<std::size_t>(rows) + 2;
         ++y, at += layout.stride()) {
      first[at] |= edges[west[y]];
      first[at + 2 + layout.last_vector] |= std::uint64_t{edges[east[y]]} << layout.last_bit;
    }
  }
}

}  // namespace life
