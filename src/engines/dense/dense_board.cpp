#include "engines/dense/dense_board.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "engines/dense/interleave.hpp"
#include "pattern/cell_hash.hpp"

namespace life {
namespace {

/// Rows are reordered in batches, so that short ones fill the 64-word matrix between them.
std::int64_t batch_rows(const RowLayout& layout) {
  return static_cast<std::int64_t>(std::clamp<std::size_t>(2048 / layout.columns, 1, 64));
}

}  // namespace

std::int64_t DensePlan::lane_rows() const noexcept {
  return ceil_div(size.height, static_cast<std::int64_t>(lanes * slabs));
}

double DensePlan::bytes() const { return slabs * Slab::bytes_for(layout(), lane_rows(), depth); }

DenseBoard::DenseBoard(const DensePlan& plan, bool wraps)
    : plan_(plan), layout_(plan.layout()), lane_rows_(plan.lane_rows()), wraps_(wraps) {
  for (unsigned slab = 0; slab < plan.slabs; ++slab)
    slabs_.emplace_back(layout_, lane_rows_, plan.depth);
  if (wraps) return;
  for (std::size_t lane = 0; lane < lanes(); ++lane) {
    for (const std::int64_t edge : {std::int64_t{-1}, plan.size.height}) {
      const std::int64_t y = edge - lane_top(lane);
      // The outermost ghost row is never computed.
      if (y > -plan.depth && y < lane_rows_ + plan.depth - 1) {
        slabs_[lane / plan_.lanes].keep_dead(lane % plan_.lanes, y);
      }
    }
  }
}

std::int64_t DenseBoard::lane_top(std::size_t lane) const noexcept {
  return std::min(static_cast<std::int64_t>(lane) * lane_rows_, plan_.size.height - lane_rows_);
}

LaneRow DenseBoard::board_row(std::int64_t y) const noexcept {
  const auto lane = static_cast<std::size_t>(y / lane_rows_);
  return lane_row(lane, y - lane_top(lane));
}

void DenseBoard::write(const BitRows& cells, std::int64_t top, std::int64_t bottom,
                       unsigned plane) {
  const std::size_t first_word = layout_.start_of(plane);
  const std::size_t columns = layout_.columns;
  std::vector<std::uint64_t> plain;
  std::vector<std::uint64_t> words;
  for (std::int64_t first = top; first < bottom; first += batch_rows(layout_)) {
    const std::int64_t end = std::min(first + batch_rows(layout_), bottom);
    const auto offset = [&](std::int64_t y) {
      return static_cast<std::size_t>(y - first) * columns;
    };
    plain.resize(offset(end));
    words.resize(offset(end));
    for (std::int64_t y = first; y < end; ++y) {
      cells.copy_row(y, 0, std::span(plain).subspan(offset(y), columns));
    }
    interleave(plain, words, columns);
    stop_point(words.size());
    for (std::size_t lane = 0; lane < lanes(); ++lane) {
      const std::int64_t start = lane_top(lane);
      for (std::int64_t y = std::max(first, start); y < std::min(end, start + lane_rows_); ++y) {
        const LaneRow row = lane_row(lane, y - start);
        for (std::size_t i = 0; i < columns; ++i) row[first_word + i] = words[offset(y) + i];
        row.join_ends(layout_, wraps_);
      }
    }
  }
}

void DenseBoard::read(std::int64_t top, std::span<std::uint64_t> plain, unsigned plane) const {
  const std::size_t first_word = layout_.start_of(plane);
  const std::size_t columns = layout_.columns;
  std::vector<std::uint64_t> words;
  for (std::int64_t y = top; !plain.empty(); plain = plain.subspan(words.size())) {
    words.resize(std::min(static_cast<std::size_t>(batch_rows(layout_)) * columns, plain.size()));
    for (std::size_t offset = 0; offset < words.size(); offset += columns) {
      const LaneRow row = board_row(y++);
      for (std::size_t i = 0; i < columns; ++i) words[offset + i] = row[first_word + i];
    }
    deinterleave(words, plain.first(words.size()), columns);
    for (std::size_t end = columns; end <= words.size(); end += columns)
      plain[end - 1] &= low_bits((plan_.size.width - 1) % 64 + 1);
  }
}

std::vector<FigureCounter> DenseBoard::make_counters(const InstructionSet& set) const {
  std::vector<FigureCounter> counters;
  for (std::size_t first = 0; first < lanes(); first += plan_.lanes) {
    FigureCounter& counter =
        counters.emplace_back(set, Cell{static_cast<std::int64_t>(layout_.columns), 1});
    for (std::size_t j = 0; j < layout_.columns; ++j) {
      for (std::size_t lane = first; lane < first + plan_.lanes; ++lane) {
        const std::int64_t overlap = static_cast<std::int64_t>(lane) * lane_rows_ - lane_top(lane);
        counter.add_strip({static_cast<std::int64_t>(j), lane_top(lane)}, layout_.cells_in(j),
                          overlap);
      }
    }
  }
  return counters;
}

/// A cell's state is 1 more than its age, and the hash is linear in the states.
Figures DenseBoard::figures(std::span<FigureCounter> counters) const {
  const auto count = [&](unsigned plane, unsigned more_planes) {
    const std::size_t lanes = plan_.lanes;
    Figures figures;
    for (std::size_t slab = 0; slab < slabs_.size(); ++slab) {
      const std::uint64_t* const words = slabs_[slab].words().data();
      counters[slab].add_to(
          figures, {words + layout_.start_of(plane) * lanes, layout_.stride() * lanes,
                    static_cast<std::size_t>(lane_rows_), words + layout_.start_of(1) * lanes,
                    more_planes, layout_.columns * lanes});
    }
    return figures;
  };
  Figures all = count(0, layout_.age_planes);
  for (unsigned bit = 0; bit < layout_.age_planes; ++bit)
    all.hash = cell_hash::reduce(all.hash + cell_hash::multiply(count(bit + 1, 0).hash, 1U << bit));
  return all;
}

SavedBoard DenseBoard::save() const {
  SavedBoard saved;
  saved.words.reserve(slabs_.size() * slabs_[0].words().size());
  for (const Slab& slab : slabs_)
    saved.words.insert(saved.words.end(), slab.words().begin(), slab.words().end());
  return saved;
}

void DenseBoard::restore(const SavedBoard& saved) {
  for (const std::uint64_t* from = saved.words.data(); const Slab& slab : slabs_) {
    std::copy_n(from, slab.words().size(), slab.words().begin());
    from += slab.words().size();
  }
}

bool DenseBoard::equals(SavedBoard& saved) const {
  const std::size_t lanes = plan_.lanes;
  const std::size_t row_words = layout_.stride() * lanes;
  const auto rows = static_cast<std::size_t>(lane_rows_);
  const auto is_same_row = [&](const std::uint64_t* now, const std::uint64_t* then) {
    for (unsigned plane = 0; plane <= layout_.age_planes; ++plane) {
      for (std::size_t j = 0, at = layout_.start_of(plane) * lanes; j < layout_.columns; ++j) {
        std::uint64_t change = 0;
        for (const std::size_t end = at + lanes; at < end; ++at) change |= now[at] ^ then[at];
        if ((change & layout_.cells_in(j)) != 0) return false;
      }
    }
    return true;
  };
  std::size_t& row = saved.witness;
  for (std::size_t left = rows * slabs_.size(); left > 0;
       --left, row = (row + 1) % (rows * slabs_.size())) {
    if (!is_same_row(&slabs_[row / rows].words()[row % rows * row_words],
                     &saved.words[row * row_words]))
      return false;
  }
  return true;
}

void DenseBoard::fill_ghost_rows(unsigned slab, std::int64_t generations) noexcept {
  const std::int64_t height = plan_.size.height;
  for (std::int64_t distance = 1; distance <= generations; ++distance) {
    for (const std::int64_t y : {-distance, lane_rows_ - 1 + distance}) {
      for (std::size_t lane = plan_.lanes * slab; lane < plan_.lanes * (slab + 1); ++lane) {
        const std::int64_t source = lane_top(lane) + y;
        if (source >= 0 && source < height) {
          lane_row(lane, y).copy_from(board_row(source), layout_);
        } else if (wraps_) {
          lane_row(lane, y).copy_from(board_row(floor_mod(source, height)), layout_);
        } else {
          lane_row(lane, y).clear(layout_);
        }
      }
    }
  }
}

}  // namespace life
