#include "engines/figure_counter.hpp"

#include "base/numbers.hpp"
#include "pattern/cell_hash.hpp"

namespace life {

FigureCounter::FigureCounter(const InstructionSet& set, Cell step)
    : set_(&set), step_(step), row_factor_(cell_hash::factor_of({0, step.y})) {
  const std::uint64_t next_bit = cell_hash::factor_of({step.x, 0});
  const std::size_t entries = std::size_t{1} << set.hash_bits;
  std::uint64_t cell = 1;
  for (unsigned first = 0; first < 64; first += set.hash_bits) {
    const std::size_t table = tables_.size();
    tables_.resize(table + entries);
    for (std::size_t bit = 1; bit < entries; bit *= 2, cell = cell_hash::multiply(cell, next_bit)) {
      for (std::size_t low = 0; low < bit; ++low)
        tables_[table + bit + low] = cell_hash::reduce(tables_[table + low] + cell);
    }
  }
}

void FigureCounter::add_strip(Cell corner, std::uint64_t mask, std::int64_t skipped_rows) {
  const std::size_t lane = corners_.size() % 8;
  if (lane == 0) strips_.emplace_back();
  strips_.back().masks.at(lane) = mask;
  strips_.back().skipped.at(lane) = static_cast<std::uint64_t>(skipped_rows);
  corners_.push_back({corner, cell_hash::factor_of(corner)});
  stop_point(8);
}

void FigureCounter::add_to(Figures& figures, FigureJob job) {
  job.tables = tables_.data();
  job.row_factor = row_factor_;
  const auto row_at = [this](std::uint64_t row) {
    return static_cast<std::int64_t>(row) * step_.y;
  };
  for (std::size_t first = 0; Strips & strips : strips_) {
    set_->sum_strips(job, strips);
    for (std::size_t lane = 0; lane < 8; ++lane) {
      const std::uint64_t cells = strips.cells[lane];
      if (cells == 0) continue;
      const auto& [corner, factor] = corners_[first + lane];
      figures.population += strips.populations[lane];
      figures.hash =
          cell_hash::reduce(figures.hash + cell_hash::multiply(strips.hashes[lane], factor));
      figures.extent.take_in(Extent{std::countr_zero(cells) * step_.x, row_at(strips.tops[lane]),
                                    (63 - std::countl_zero(cells)) * step_.x + 1,
                                    row_at(strips.bottoms[lane]) + 1}
                                 .moved(corner));
    }
    first += 8;
    job.first += 8;
    if (job.plane_count > 0) job.more_planes += 8;
    stop_point(job.rows);
  }
}

BoardCounter::BoardCounter(const InstructionSet& set, Size size)
    : counter_(set, {1, kRows}),
      stride_(kRows * words_for(size.width)),
      padded_(stride_ * static_cast<std::size_t>(ceil_div(size.height, kRows))) {
  for (std::int64_t y = 0; y < kRows; ++y) {
    for (std::int64_t x = 0; x < size.width; x += 64) counter_.add_strip({x, y}, ~std::uint64_t{0});
  }
}

Figures BoardCounter::count(BoardRows board) {
  std::ranges::copy(board.words, padded_.begin());
  Figures figures;
  counter_.add_to(figures, {padded_.data(), stride_, padded_.size() / stride_});
  return figures;
}

}  // namespace life
