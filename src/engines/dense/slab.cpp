#include "engines/dense/slab.hpp"

#include <algorithm>
#include <cstring>

#include "base/stop.hpp"
#include "pattern/bit_rows.hpp"

namespace life {
namespace {

/// Each generation of a pass takes this many vectors of rows before the next takes its turn.
constexpr std::size_t kTurnVectors = 384;

/// Enough that moving the cells back is rare, and few enough to cost little memory.
std::int64_t spare_rows(std::int64_t rows, std::int64_t depth) {
  return std::max(std::min<std::int64_t>(4 * rows, 128), rows / 32) + depth;
}

}  // namespace

RowLayout::RowLayout(std::int64_t width, unsigned states, std::size_t vector_lanes)
    : columns(words_for(width)),
      last_vector(static_cast<std::size_t>(width - 1) % columns),
      last_bit(static_cast<unsigned>(static_cast<std::size_t>(width - 1) / columns)),
      oldest(states - 2),
      age_planes(static_cast<unsigned>(std::bit_width(oldest))),
      lanes(vector_lanes) {}

void LaneRow::clear(const RowLayout& layout) const noexcept {
  // The lanes are counted once, since the compiler must think that any store could change them.
  const std::size_t lanes = lanes_;
  for (std::size_t i = 0, end = layout.stride() * lanes; i < end; i += lanes) words_[i] = 0;
}

void LaneRow::copy_from(const LaneRow& other, const RowLayout& layout) const noexcept {
  const std::size_t lanes = lanes_;
#pragma GCC unroll 4
  for (std::size_t i = 0, end = layout.stride() * lanes; i < end; i += lanes)
    words_[i] = other.words_[i];
}

void LaneRow::join_ends(const RowLayout& layout, bool wraps) const noexcept {
  const LaneRow& row = *this;
  const std::uint64_t joined = wraps ? 1 : 0;
  row[0] = row[layout.columns] << 1U | (row[1 + layout.last_vector] >> layout.last_bit & joined);
  row[layout.columns + 1] = row[1] >> 1U;
  std::uint64_t& east_of_last = row[2 + layout.last_vector];
  east_of_last &= ~(std::uint64_t{1} << layout.last_bit);
  east_of_last |= (row[1] & joined) << layout.last_bit;
}

Slab::Slab(const RowLayout& layout, std::int64_t rows, std::int64_t depth)
    : layout_(layout),
      row_words_(layout.stride() * layout.lanes),
      rows_(rows),
      depth_(depth),
      home_(spare_rows(rows, depth) + depth),
      base_(home_),
      pages_(static_cast<std::size_t>(bytes_for(layout, rows, depth))) {}

double Slab::bytes_for(const RowLayout& layout, std::int64_t rows, std::int64_t depth) {
  const auto slots = static_cast<double>(spare_rows(rows, depth) + rows + 2 * depth);
  // The kernel may read one vector past the last row.
  return (slots * static_cast<double>(layout.stride()) + 1) *
         static_cast<double>(layout.lanes * sizeof(std::uint64_t));
}

void Slab::advance(const Stepper& stepper, std::int64_t generations, bool wraps) {
  const auto turn =
      static_cast<std::int64_t>(std::max<std::size_t>(kTurnVectors / layout_.stride(), 1));
  const std::int64_t top = base_ - generations;
  const std::int64_t height = rows_ + 2 * generations;

  // A wavefront: each generation trails the one before by two slots, so the rows in use stay in
  // cache and the board crosses the memory bus once for the whole pass.
  for (std::int64_t front = 2; front < height; front += turn) {
    stop_point(static_cast<std::size_t>(turn * generations) * layout_.stride() / 4);
    for (std::int64_t generation = 1; generation <= generations; ++generation) {
      const std::int64_t begin = top + std::max<std::int64_t>(front - 2 * generation, 0);
      const std::int64_t end = top + std::min(front + turn, height) - 2 * generation;
      if (end <= begin) break;
      stepper.step_rows({slot(begin), static_cast<std::size_t>(end - begin), layout_.columns,
                         layout_.last_vector, layout_.last_bit, wraps, layout_.age_planes,
                         layout_.oldest});
      for (const auto& [lane, y] : dead_rows_) {
        const std::int64_t index = base_ + y - generation;
        if (index >= begin && index < end) row(lane, y - generation).clear(layout_);
      }
    }
  }

  base_ = top;
  if (base_ < depth_) {
    std::memmove(slot(home_), slot(base_), static_cast<std::size_t>(rows_) * layout_.bytes());
    base_ = home_;
  }
}

}  // namespace life
