#include "pattern/state_rows.hpp"

#include <algorithm>
#include <cstring>

#include "base/stop.hpp"

namespace life {

StateRows::StateRows(const Pattern& pattern, Placed<BitRows> live) : live_(std::move(live)) {
  for (const Pattern& plane : planes_of(pattern))
    planes_.push_back(has_states(pattern) ? rows_from(plane, live_.origin) : live_.cells);
}

void StateRows::copy_row(std::int64_t y, std::int64_t left, std::span<std::uint8_t> out) const {
  stop_point(out.size() / 8 + 1);
  constexpr std::size_t kWords = 64;
  std::array<std::uint64_t, kWords> words;
  std::array<std::uint64_t, 8 * kWords> bytes;
  for (; !out.empty(); left += std::int64_t{64 * kWords}) {
    const std::size_t cells = std::min(out.size(), 64 * kWords);
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
      planes_[plane]->copy_row(y, left, std::span(words).first((cells + 63) / 64));
      for (std::size_t i = 0; 8 * i < cells; ++i)
        bytes[i] = (plane > 0 ? bytes[i] : 0) | spread_bits(words[i / 8] >> (i % 8 * 8)) << plane;
    }
    std::memcpy(out.data(), bytes.data(), cells);
    out = out.subspan(cells);
  }
}

std::array<std::uint64_t, kMostPlanes> StateRows::words_at(std::int64_t y, std::int64_t column,
                                                           Cursors& cursors) const noexcept {
  std::array<std::uint64_t, kMostPlanes> words{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    const auto spans = planes_[plane]->spans();
    for (std::size_t& at = cursors[plane]; at < spans.size(); ++at) {
      const BitRows::Span& span = spans[at];
      if (std::pair(span.y, span.column) > std::pair(y, column)) break;
      const auto index = static_cast<std::size_t>(column - span.column);
      if (span.y < y || index >= span.count) continue;
      words[plane] = planes_[plane]->words(span)[index];
      break;
    }
  }
  return words;
}

void StateRowBuilder::add_run(std::int64_t y, std::int64_t x, std::int64_t length, unsigned state) {
  for (; state != 0; state &= state - 1)
    planes_[static_cast<std::size_t>(std::countr_zero(state))].add_run(y, x, length);
}

void StateRowBuilder::add_row(std::int64_t y, std::int64_t x,
                              std::span<const std::uint8_t> states) {
  stop_point(states.size() / 8);
  for (; !states.empty(); x += 64) {
    std::array<std::uint64_t, 8> bytes{};
    const std::size_t count = std::min(states.size(), sizeof bytes);
    std::memcpy(bytes.data(), states.data(), count);
    states = states.subspan(count);
    std::uint64_t any = 0;
    for (const std::uint64_t eight : bytes) any |= eight;
    for (std::size_t plane = 0; plane < kMostPlanes; ++plane) {
      if ((any >> plane & kEveryByte) == 0) continue;
      std::uint64_t bits = 0;
      for (std::size_t i = 0; i < 8; ++i) bits |= gather_bits(bytes[i] >> plane) << (8 * i);
      planes_[plane].add_bits(y, x, bits);
    }
  }
}

std::size_t StateRowBuilder::bytes() const noexcept {
  std::size_t sum = 0;
  for (const BitRows& plane : planes_) sum += plane.bytes();
  return sum;
}

Pattern StateRowBuilder::take(const Point& origin) {
  Planes planes;
  for (BitRows& plane : planes_) planes.push_back(pattern_of(std::move(plane), origin));
  return from_planes(std::move(planes));
}

}  // namespace life
