#include "engines/dense/interleave.hpp"

#include <algorithm>
#include <array>

#include "pattern/bit_rows.hpp"

namespace life {
namespace {

using Matrix = std::array<std::uint64_t, 64>;

using TwoRows = std::uint64_t __attribute__((vector_size(16)));

/// Swaps the two off-diagonal blocks of every square of side 2 * `Side`, given its rows in pairs.
template <unsigned Side>
void swap_blocks(TwoRows& upper, TwoRows& lower) {
  constexpr std::uint64_t kLeftBlocks = ~std::uint64_t{0} / ((std::uint64_t{1} << Side) + 1);
  const TwoRows difference = (upper >> Side ^ lower) & kLeftBlocks;
  upper ^= difference << Side;
  lower ^= difference;
}

template <unsigned Side>
void swap_all_blocks(std::array<TwoRows, 32>& rows) {
#pragma GCC unroll 32
  for (unsigned pair = 0; pair < 32; ++pair) {
    if ((pair & Side / 2) == 0) swap_blocks<Side>(rows[pair], rows[pair + Side / 2]);
  }
  if constexpr (Side > 2) swap_all_blocks<Side / 2>(rows);
}

void transpose(Matrix& matrix) {
  auto rows = std::bit_cast<std::array<TwoRows, 32>>(matrix);
  swap_all_blocks<32>(rows);
  for (unsigned pair = 0; pair < 32; pair += 2) {
    TwoRows even = __builtin_shufflevector(rows[pair], rows[pair + 1], 0, 2);
    TwoRows odd = __builtin_shufflevector(rows[pair], rows[pair + 1], 1, 3);
    swap_blocks<1>(even, odd);
    rows[pair] = __builtin_shufflevector(even, odd, 0, 2);
    rows[pair + 1] = __builtin_shufflevector(even, odd, 1, 3);
  }
  matrix = std::bit_cast<Matrix>(rows);
}

/// Calls `visit(row, column, count, offset)` for the parts of rows that make up words `first` to
/// `first + size - 1`. Short rows share one matrix, and a long row takes several.
template <class Visit>
void for_each_piece(std::size_t first, std::size_t size, std::size_t columns, Visit visit) {
  for (std::size_t offset = 0; offset < size;) {
    const std::size_t column = (first + offset) % columns;
    const std::size_t count = std::min(columns - column, size - offset);
    visit(first + offset - column, column, count, offset);
    offset += count;
  }
}

}  // namespace

void interleave(std::span<const std::uint64_t> from, std::span<std::uint64_t> to,
                std::size_t columns) {
  if (columns == 1) return static_cast<void>(std::copy(from.begin(), from.end(), to.begin()));
  for (std::size_t first = 0; first < from.size(); first += 64) {
    const std::size_t size = std::min<std::size_t>(64, from.size() - first);
    Matrix matrix{};
    for_each_piece(first, size, columns,
                   [&](std::size_t row, std::size_t x, std::size_t count, std::size_t offset) {
                     const std::uint64_t mask = low_bits(static_cast<std::int64_t>(count));
                     for (std::uint64_t& line : matrix) {
                       std::uint64_t bits = from[row + x / 64] >> x % 64;
                       if (x % 64 + count > 64) bits |= from[row + x / 64 + 1] << (64 - x % 64);
                       line |= (bits & mask) << offset;
                       x += columns;
                     }
                   });
    transpose(matrix);
    std::copy_n(matrix.begin(), size, to.subspan(first).begin());
  }
}

void deinterleave(std::span<const std::uint64_t> from, std::span<std::uint64_t> to,
                  std::size_t columns) {
  if (columns == 1) return static_cast<void>(std::copy(from.begin(), from.end(), to.begin()));
  std::fill(to.begin(), to.end(), 0);
  for (std::size_t first = 0; first < from.size(); first += 64) {
    const std::size_t size = std::min<std::size_t>(64, from.size() - first);
    Matrix matrix{};
    std::copy_n(from.subspan(first).begin(), size, matrix.begin());
    transpose(matrix);
    for_each_piece(first, size, columns,
                   [&](std::size_t row, std::size_t x, std::size_t count, std::size_t offset) {
                     const std::uint64_t mask = low_bits(static_cast<std::int64_t>(count));
                     for (const std::uint64_t line : matrix) {
                       const std::uint64_t bits = line >> offset & mask;
                       to[row + x / 64] |= bits << x % 64;
                       if (x % 64 + count > 64) to[row + x / 64 + 1] |= bits >> (64 - x % 64);
                       x += columns;
                     }
                   });
  }
}

}  // namespace life
