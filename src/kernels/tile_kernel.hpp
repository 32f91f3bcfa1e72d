#pragma once

#include "kernels/square_kernel.hpp"

// The tile engine's kernel: gather a tile's margin, step it, and say which tiles felt the change.
namespace life {
namespace {

inline constexpr std::uint32_t kTileCells = 0x3FFFFFFCU;
inline constexpr std::uint32_t kWestCells = 0x0000000CU;
inline constexpr std::uint32_t kEastCells = 0x30000000U;

/// For each bit of a chunk's 8x8 set: which of the nine chunks holds that tile, and where.
struct TileAddress {
  std::uint16_t chunk;
  std::uint16_t tile;
};

inline constexpr std::array<TileAddress, 64> kTileAddresses = [] {
  std::array<TileAddress, 64> addresses{};
  for (std::size_t bit = 0; bit < 64; ++bit) {
    const std::size_t x = bit % 8 + kChunkSide - 1;
    const std::size_t y = bit / 8 + kChunkSide - 1;
    addresses[bit] = {static_cast<std::uint16_t>(y / kChunkSide * 3 + x / kChunkSide),
                      static_cast<std::uint16_t>(y % kChunkSide * kChunkSide + x % kChunkSide)};
  }
  return addresses;
}();

/// From the sides that did not change (NW N NE W E SW S SE), the 3x3 set of tiles to wake.
inline constexpr std::array<std::uint32_t, 256> kWakeSets = [] {
  constexpr std::array<unsigned, 8> kBits{0, 1, 2, 8, 10, 16, 17, 18};
  std::array<std::uint32_t, 256> sets{};
  for (unsigned quiet = 0; quiet < 256; ++quiet) {
    for (unsigned side = 0; side < 8; ++side) sets[quiet] |= (~quiet >> side & 1U) << kBits[side];
  }
  return sets;
}();

LIFE_INLINE Rows32 with_first_lane(Rows32 rows, std::uint32_t row) noexcept {
  return __builtin_shufflevector(rows, splat(row), 8, 1, 2, 3, 4, 5, 6, 7);
}

LIFE_INLINE Rows32 with_last_lane(Rows32 rows, std::uint32_t row) noexcept {
  return __builtin_shufflevector(rows, splat(row), 0, 1, 2, 3, 4, 5, 6, 15);
}

/// A tile with two rows from above it and two from below.
LIFE_INLINE Square with_rows_around(const Tile& north, const Tile& tile,
                                    const Tile& south) noexcept {
  return {with_first_lane(load<Rows32>(&tile.rows[0]), north.rows[0][7]),
          with_first_lane(load<Rows32>(&tile.rows[1]), north.rows[1][7]),
          with_last_lane(load<Rows32>(&tile.rows[2]), south.rows[2][0]),
          with_last_lane(load<Rows32>(&tile.rows[3]), south.rows[3][0])};
}

/// The 3x3 set of tiles that a change reaches within two generations.
LIFE_INLINE std::uint64_t reach_of(const Square& change) noexcept {
  const Rows32 with_bottom = change[0] | change[1];
  const Rows32 with_top = change[2] | change[3];
  Rows32 all = with_bottom | with_top;
  all |= __builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3);
  all |= __builtin_shufflevector(all, all, 2, 3, 0, 1, 6, 7, 4, 5);
  all |= __builtin_shufflevector(all, all, 1, 0, 3, 2, 5, 4, 7, 6);
  const Rows32 ends = __builtin_shufflevector(with_top, with_bottom, 0, 1, 2, 3, 12, 13, 14, 15);
  const Rows32 spread = __builtin_shufflevector(ends, ends, 0, 0, 0, 0, 7, 7, 7, 7);
  const Rows32 sides = __builtin_shufflevector(spread, all, 0, 1, 2, 11, 12, 5, 6, 7);
  const Rows32 masks{kWestCells, kTileCells, kEastCells, kWestCells,
                     kEastCells, kWestCells, kTileCells, kEastCells};
  return kWakeSets[zero_lanes(sides & masks)] | (all[0] != 0 ? 1U << 9U : 0U);
}

template <class Circuit, unsigned Generations>
std::uint64_t visit_tiles(const RuleProgram& program, const ChunkJob& job) noexcept {
  const Circuit circuit(program, Lines::rows);
  const auto tile = [&job](unsigned bit) LIFE_INLINE_LAMBDA -> const Tile& {
    return job.around[kTileAddresses[bit].chunk][kTileAddresses[bit].tile];
  };
  const Rows32 upper_cells = with_first_lane(splat(kTileCells), 0);
  const Rows32 lower_cells = with_last_lane(splat(kTileCells), 0);

  std::uint64_t wake = 0;
  for (std::uint64_t awake = job.awake; awake != 0; awake &= awake - 1) {
    const auto bit = static_cast<unsigned>(__builtin_ctzll(awake));
    const Tile& old = tile(bit);
    const Square west = with_rows_around(tile(bit - 9), tile(bit - 1), tile(bit + 7));
    const Square east = with_rows_around(tile(bit - 7), tile(bit + 1), tile(bit + 9));
    Square square = with_rows_around(tile(bit - 8), old, tile(bit + 8));
#pragma GCC unroll 4
    for (std::size_t j = 0; j < 4; ++j)
      square[j] |= west[j] >> Tile::kSide | east[j] << Tile::kSide;

    square = step_square(circuit, square);
    if constexpr (Generations == 2) square = step_square(circuit, square);

    Tile& next = job.next[kTileAddresses[bit].tile];
#pragma GCC unroll 4
    for (std::size_t j = 0; j < 4; ++j) {
      square[j] &= j < 2 ? upper_cells : lower_cells;
      store(&next.rows[j], square[j]);
      square[j] ^= load<Rows32>(&old.rows[j]);
    }
    wake |= reach_of(square) << (bit - 9);
  }
  return wake;
}

template <class Circuit>
std::uint64_t step_chunk(const RuleProgram& program, const ChunkJob& job,
                         unsigned generations) noexcept {
  return generations == 2 ? visit_tiles<Circuit, 2>(program, job)
                          : visit_tiles<Circuit, 1>(program, job);
}

}  // namespace
}  // namespace life
