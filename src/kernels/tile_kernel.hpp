#pragma once

#include "kernels/square_kernel.hpp"

// The sparse engine's kernel: gather a tile's margin, step it, and say which tiles felt the change.
//
// A tile's frame is a `Square`. The two rings of margin come from the eight neighbours, and each
// generation spoils one ring, so two generations leave exactly the tile's own cells right.
//
//     bit          0 1 | 2 3 ......... 28 29 | 30 31
//     rows 0, 1    NW  |  N's last two rows  | NE       lane 0 of vectors 0 and 1
//     rows 2-29    W   |  the tile's cells   | E
//     rows 30, 31  SW  |  S's first two rows | SE       lane 7 of vectors 2 and 3
//
// A set of tiles is one word, a byte a row: the chunk's own 6x6, inside a ring that stands for the
// nearest tiles of its neighbours. So the tile to the east is bit + 1, and to the south bit + 8.
namespace life {
namespace {

inline constexpr std::uint32_t kTileCells = 0x3FFFFFFCU;
inline constexpr Rows32 kUpperCells{0,          kTileCells, kTileCells, kTileCells,
                                    kTileCells, kTileCells, kTileCells, kTileCells};
inline constexpr Rows32 kLowerCells{kTileCells, kTileCells, kTileCells, kTileCells,
                                    kTileCells, kTileCells, kTileCells, 0};
inline constexpr std::uint32_t kWestCells = 0x0000000CU;
inline constexpr std::uint32_t kEastCells = 0x30000000U;

/// For each bit of a chunk's 8x8 set: which of the nine chunks holds that tile, and where.
struct TileAddress {
  std::uint16_t chunk;
  std::uint16_t offset;  ///< in bytes, which saves a shift for each of the nine
};

inline constexpr std::array<TileAddress, 64> kTileAddresses = [] {
  std::array<TileAddress, 64> addresses{};
  for (std::size_t bit = 0; bit < 64; ++bit) {
    const std::size_t x = bit % 8 + kChunkSide - 1;
    const std::size_t y = bit / 8 + kChunkSide - 1;
    addresses[bit] = {
        static_cast<std::uint16_t>(y / kChunkSide * 3 + x / kChunkSide),
        static_cast<std::uint16_t>((y % kChunkSide * kChunkSide + x % kChunkSide) * sizeof(Tile))};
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

/// A tile with two rows from above it and two from below.
LIFE_INLINE Square with_rows_around(const Tile& north, const Tile& tile,
                                    const Tile& south) noexcept {
  return {with_lane<0>(load<Rows32>(&tile.rows[0]), north.rows[0][7]),
          with_lane<0>(load<Rows32>(&tile.rows[1]), north.rows[1][7]),
          with_lane<7>(load<Rows32>(&tile.rows[2]), south.rows[2][0]),
          with_lane<7>(load<Rows32>(&tile.rows[3]), south.rows[3][0])};
}

/// The 3x3 set of tiles that a change reaches within two generations. Each lane of `sides` tests
/// one neighbour:
///
///     lane      0    1    2     3    4     5    6    7
///     rows      the top two     all rows   the bottom two
///     columns   west all  east  west east  west all  east
///     wakes     NW   N    NE    W    E     SW   S    SE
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

/// A tile on its way through the kernel.
struct Visit {
  const Tile* old;  ///< two generations before the result
  ChunkWork* work;
  unsigned bit;
};

/// One tile's visit is a long chain of dependent operations. Taking a batch through each stage in
/// turn lets the processor overlap many of them.
struct VisitBatch {
  static constexpr std::size_t kEnough = 24;

  SquareBatch<kEnough + kChunkTiles> squares;
  std::array<Visit, kEnough + kChunkTiles> visits;
};

template <std::size_t Buffer>
LIFE_INLINE Tile& tile_at(const ChunkCells& chunk, std::size_t bit) noexcept {
  const TileAddress& address = kTileAddresses[bit];
  auto* const tiles = reinterpret_cast<char*>(&chunk.around[address.chunk]->buffers[Buffer]);
  return *reinterpret_cast<Tile*>(tiles + address.offset);
}

/// Adds a chunk's tiles to the `count` that are in the batch, and returns the new count.
template <std::size_t Present>
LIFE_INLINE std::size_t gather(ChunkWork& work, VisitBatch& batch, std::size_t count,
                               unsigned generations) noexcept {
  const ChunkCells& chunk = *work.chunk;
  for (std::uint64_t awake = work.tiles; awake != 0; awake &= awake - 1, ++count) {
    const auto bit = static_cast<std::size_t>(__builtin_ctzll(awake));
    const auto column = [&](std::size_t middle) LIFE_INLINE_LAMBDA {
      return with_rows_around(tile_at<Present>(chunk, middle - 8), tile_at<Present>(chunk, middle),
                              tile_at<Present>(chunk, middle + 8));
    };
    const Square west = column(bit - 1);
    const Square own = column(bit);
    const Square east = column(bit + 1);
    const auto rows = [&](std::size_t j) LIFE_INLINE_LAMBDA {
      return west[j] >> Tile::kSide | own[j] | east[j] << Tile::kSide;
    };
    batch.squares.set(count, {rows(0), rows(1), rows(2), rows(3)});
    __builtin_prefetch(&tile_at<1 - Present>(chunk, bit).rows[0], 1);
    __builtin_prefetch(&tile_at<1 - Present>(chunk, bit).rows[2], 1);
    batch.visits[count] = {
        generations == 2 ? &tile_at<Present>(chunk, bit) : &tile_at<1 - Present>(chunk, bit), &work,
        static_cast<unsigned>(bit)};
  }
  work.tiles = 0;
  return count;
}

template <std::size_t Present>
LIFE_INLINE void put_back(const Visit& visit, const Square& square) noexcept {
  Tile& next = tile_at<1 - Present>(*visit.work->chunk, visit.bit);
  const Tile& old = *visit.old;
  Square change;
#pragma GCC unroll 4
  for (std::size_t j = 0; j < 4; ++j) {
    const Rows32 cells = square[j] & (j < 2 ? kUpperCells : kLowerCells);
    change[j] = cells ^ load<Rows32>(&old.rows[j]);
    store(&next.rows[j], cells);
  }
  visit.work->tiles |= reach_of(change) << (visit.bit - 9);
}

template <class Circuit, std::size_t Present>
void visit_tiles(const RuleProgram& program, const ChunkJob& job) noexcept {
  const Circuit circuit(program, Lines::rows);
  VisitBatch batch;
  for (ChunkWork* work = job.first; work != job.end;) {
    std::size_t count = 0;
    for (; work != job.end && count < VisitBatch::kEnough; ++work) {
      if (job.end - work > 4) {
        __builtin_prefetch(&work[4].chunk->around);
        __builtin_prefetch(&work[4].chunk->around[8]);
        const auto* const tile = reinterpret_cast<const char*>(&tile_at<Present>(
            *work[2].chunk, static_cast<std::size_t>(__builtin_ctzll(work[2].tiles))));
        __builtin_prefetch(tile);
        __builtin_prefetch(tile + sizeof(Tile) / 2);
      }
      count = gather<Present>(*work, batch, count, job.generations);
    }
    batch.squares.advance(circuit, count, job.generations);
    for (std::size_t i = 0; i < count; ++i)
      put_back<Present>(batch.visits[i], batch.squares.get(i));
  }
}

template <class Circuit>
void step_chunks(const RuleProgram& program, const ChunkJob& job) noexcept {
  job.present == 0 ? visit_tiles<Circuit, 0>(program, job) : visit_tiles<Circuit, 1>(program, job);
}

inline std::uint32_t count_tile_cells(const Tile* tiles, std::uint64_t set) noexcept {
  int count = 0;
  for (; set != 0; set &= set - 1) {
    const char* const tile = reinterpret_cast<const char*>(tiles) +
                             kTileAddresses[static_cast<std::size_t>(__builtin_ctzll(set))].offset;
    if (zero_lanes(load<Rows32>(tile) | load<Rows32>(tile + 32) | load<Rows32>(tile + 64) |
                   load<Rows32>(tile + 96)) == 0xFF)
      continue;
#pragma GCC unroll 16
    for (std::size_t byte = 0; byte < sizeof(Tile); byte += 8) {
      std::uint64_t rows = 0;
      __builtin_memcpy(&rows, tile + byte, sizeof rows);
      count += __builtin_popcountll(rows);
    }
  }
  return static_cast<std::uint32_t>(count);
}

}  // namespace
}  // namespace life
