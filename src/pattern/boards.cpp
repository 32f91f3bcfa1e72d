#include "pattern/boards.hpp"

#include <array>
#include <cstring>

#include "pattern/rows.hpp"
#include "pattern/soup_rows.hpp"

namespace life {
namespace {

/// Cells go between bits and bytes in blocks of half a word, which may reach into the next row.
constexpr std::size_t kBlock = 32;
using ByteBlock = std::array<std::uint64_t, kBlock / 8>;

constexpr auto kSpread = [] {
  std::array<std::uint64_t, 256> bytes{};
  for (std::size_t bits = 0; bits < bytes.size(); ++bits) bytes[bits] = spread_bits(bits);
  return bytes;
}();

/// Calls `visit(half, first, room)` with each block's half word, its first byte, and the bytes that
/// the board has from there on.
template <class Visit>
void for_each_block(Size size, std::size_t bytes, const Visit& visit) {
  const auto width = static_cast<std::size_t>(size.width);
  const std::size_t halves = 2 * words_for(size.width);
  for (std::size_t row = 0, half = 0; row < bytes; row += width, half += halves) {
    for (std::size_t x = 0; x < width; x += kBlock)
      visit(half + x / kBlock, row + x, bytes - row - x);
  }
}

/// The usual case has a constant size, and so needs no call.
void copy_block(void* to, const void* from, std::size_t room) noexcept {
  room >= kBlock ? std::memcpy(to, from, kBlock) : std::memcpy(to, from, room);
}

}  // namespace

Pattern BoardRows::pattern() const {
  const std::size_t columns = words_for(size.width);
  BitRows cells;
  cells.reserve(size);
  for (std::int64_t y = 0; y < size.height; ++y)
    cells.add_row(y, words.subspan(static_cast<std::size_t>(y) * columns, columns));
  return pattern_of(std::move(cells));
}

std::int64_t BoardRows::population() const noexcept {
  std::uint64_t sum = 0;
  for (const std::uint64_t word : words) sum += count_bits(word);
  return static_cast<std::int64_t>(sum);
}

void BoardRows::copy_states(std::span<std::uint8_t> out) const noexcept {
  for_each_block(size, out.size(), [&](std::size_t half, std::size_t first, std::size_t room) {
    const std::uint64_t bits = words[half / 2] >> half % 2 * kBlock;
    const ByteBlock bytes{kSpread[bits & 0xFFU], kSpread[bits >> 8U & 0xFFU],
                          kSpread[bits >> 16U & 0xFFU], kSpread[bits >> 24U & 0xFFU]};
    // The next row overwrites what spills into it.
    copy_block(&out[first], bytes.data(), room);
  });
}

void Boards::add(const Pattern& cells) {
  const std::size_t first = words.size();
  words.resize(first + words_each());
  rows_from(cells, {})->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
    words[first + static_cast<std::size_t>(y) * columns() + static_cast<std::size_t>(x / 64)] =
        bits;
  });
}

bool Boards::add_states(std::span<const std::uint8_t> states) {
  words.resize(words.size() + words_each());
  const std::span board = std::span(words).last(words_each());
  std::uint64_t any = 0;
  for_each_block(size, states.size(), [&](std::size_t half, std::size_t first, std::size_t room) {
    ByteBlock bytes{};
    copy_block(bytes.data(), &states[first], room);
    any |= bytes[0] | bytes[1] | bytes[2] | bytes[3];
    board[half / 2] |= (gather_bits(bytes[0]) | gather_bits(bytes[1]) << 8U |
                        gather_bits(bytes[2]) << 16U | gather_bits(bytes[3]) << 24U)
                       << half % 2 * kBlock;
  });
  const std::uint64_t own = low_bits((size.width - 1) % 64 + 1);
  for (std::size_t end = columns(); end <= board.size(); end += columns()) board[end - 1] &= own;
  return (any & ~kEveryByte) == 0;
}

void Boards::add(const Soup& soup) {
  words.resize(words.size() + words_each());
  fill_soup_rows(soup, 0, std::span(words).last(words_each()));
}

}  // namespace life
