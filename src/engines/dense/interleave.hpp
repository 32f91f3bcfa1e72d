#pragma once

#include <cstdint>
#include <span>

namespace life {

// Between rows in reading order and the dense engine's order. Both hold `columns` words a row.
// Reading order has cell x in bit x % 64 of word x / 64; the engine's order has it in bit
// x / columns of word x % columns. `to` must be as long as `from`.

void interleave(std::span<const std::uint64_t> from, std::span<std::uint64_t> to,
                std::size_t columns);
void deinterleave(std::span<const std::uint64_t> from, std::span<std::uint64_t> to,
                  std::size_t columns);

}  // namespace life
