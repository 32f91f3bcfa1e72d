#include "engines/dense/interleave.hpp"

#include <algorithm>
#include <array>

#include "core/bit_rows.hpp"

namespace life {
namespace {

using Matrix = std::array<std::uint64_t, 64>;

/// Swaps the two off-diagonal blocks of every square of side 2 * `Side`.
template <unsigned Side>
void swap_blocks(Matrix& matrix) {
  constexpr std::uint64_t kLeftBlocks = ~std::uint64_t{0} / ((std::uint64_t{1} << Side) + 1);
  for (unsigned square = 0; square < 64; square += 2 * Side) {
    for (unsigned row = square; row < square + Side; ++row) {
      const std::uint64_t difference = (matrix[row] >> Side ^ matrix[row + Side]) & kLeftBlocks;
      matrix[row] ^= difference << Side;
      matrix[row + Side] ^= difference;
    }
  }
  if constexpr (Side > 1) swap_blocks<Side / 2>(matrix);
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
    swap_blocks<32>(matrix);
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
    swap_blocks<32>(matrix);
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
