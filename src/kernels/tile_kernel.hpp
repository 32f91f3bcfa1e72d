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

/// From the lanes of a column that changed, the rows of tiles to wake: north, its own and south.
inline constexpr std::array<std::uint32_t, 256> kRowsToWake = [] {
  std::array<std::uint32_t, 256> sets{};
  for (unsigned lanes = 1; lanes < 256; ++lanes)
    sets[lanes] = (lanes & 1U) | 1U << 8U | lanes >> 7U << 16U;
  return sets;
}();

/// Calls `make(j)` for each word of a square.
template <class Make>
LIFE_INLINE Square each_word(Make make) noexcept {
  return [&]<std::size_t... J>(std::index_sequence<J...>) LIFE_INLINE_LAMBDA {
    return Square{make(std::integral_constant<std::size_t, J>{})...};
  }
  (std::make_index_sequence<std::tuple_size_v<Square>>{});
}

LIFE_INLINE Ints word_of(const Tile& tile, std::size_t j) noexcept {
  return load<Ints>(&tile.rows[j * kLanes / 4]);
}

/// A tile with two rows from above it and two from below.
LIFE_INLINE Square with_rows_around(const Tile& north, const Tile& tile,
                                    const Tile& south) noexcept {
#if LIFE_LANES == 8
  return {mix_lanes(word_of(tile, 0), word_of(north, 0),
                    [](std::size_t i) { return i % 8 == 0 ? i + 23 : i; }),
          mix_lanes(word_of(tile, 1), word_of(south, 1),
                    [](std::size_t i) { return i % 8 == 7 ? i + 9 : i; })};
#else
  return {with_lane<0>(word_of(tile, 0), north.rows[0][7]),
          with_lane<0>(word_of(tile, 1), north.rows[1][7]),
          with_lane<7>(word_of(tile, 2), south.rows[2][0]),
          with_lane<7>(word_of(tile, 3), south.rows[3][0])};
#endif
}

/// The 3x3 set of tiles that a change reaches within two generations. With the margin left out,
/// lane 0 of a vector has only the top two rows, and lane 7 the bottom two.
LIFE_INLINE std::uint64_t reach_of(Ints change) noexcept {
  return kRowsToWake[lanes_with(change, kWestCells)] |
         kRowsToWake[lanes_with(change, kTileCells)] << 1U |
         kRowsToWake[lanes_with(change, kEastCells)] << 2U;
}

template <std::size_t Buffer>
LIFE_INLINE Tile& tile_at(const ChunkCells& chunk, std::size_t bit) noexcept {
  const TileAddress& address = kTileAddresses[bit];
  auto* const tiles = reinterpret_cast<char*>(&chunk.around[address.chunk]->buffers[Buffer]);
  return *reinterpret_cast<Tile*>(tiles + address.offset);
}

/// A tile inside its margin, `paired`.
template <std::size_t Present>
LIFE_INLINE Square gather(const ChunkCells& chunk, std::size_t bit) noexcept {
  const auto column = [&](std::size_t middle) LIFE_INLINE_LAMBDA {
    return with_rows_around(tile_at<Present>(chunk, middle - 8), tile_at<Present>(chunk, middle),
                            tile_at<Present>(chunk, middle + 8));
  };
  const Square west = column(bit - 1);
  const Square own = column(bit);
  const Square east = column(bit + 1);
  return paired(each_word([&](std::size_t j) LIFE_INLINE_LAMBDA {
    return west[j] >> Tile::kSide | own[j] | east[j] << Tile::kSide;
  }));
}

/// Returns the tiles that are near a change since two generations before.
template <std::size_t Present>
LIFE_INLINE std::uint64_t put_back(const ChunkCells& chunk, std::size_t bit, const Square& stepped,
                                   unsigned generations) noexcept {
  const Ints upper =
      shuffle(Ints{} + kTileCells, [](std::size_t i) { return i % 8 == 0 ? 2 * kLanes : i; });
  const Ints lower =
      shuffle(Ints{} + kTileCells, [](std::size_t i) { return i % 8 == 7 ? 2 * kLanes : i; });
  const Square square = paired(stepped);
  Tile& next = tile_at<1 - Present>(chunk, bit);
  const Tile& old = generations == 2 ? tile_at<Present>(chunk, bit) : next;
  Ints change{};
#pragma GCC unroll 4
  for (std::size_t j = 0; j < square.size(); ++j) {
    const Ints cells = square[j] & (2 * j < square.size() ? upper : lower);
    change |= cells ^ word_of(old, j);
    store(&next.rows[j * kLanes / 4], cells);
  }
  return reach_of(change) << (bit - 9);
}

LIFE_INLINE std::size_t lowest_tile(std::uint64_t set) noexcept {
  return static_cast<std::size_t>(__builtin_ctzll(set));
}

template <std::size_t Present>
LIFE_INLINE void fetch_ahead(const ChunkWork* work, const ChunkJob& job) noexcept {
  if (job.end - work <= 4) return;
  __builtin_prefetch(&work[4].chunk->around);
  __builtin_prefetch(&work[4].chunk->around[8]);
  const Tile& tile = tile_at<Present>(*work[2].chunk, lowest_tile(work[2].tiles));
  __builtin_prefetch(&tile.rows[0]);
  __builtin_prefetch(&tile.rows[2]);
}

/// In wide words a whole visit stays in registers, and is short enough for several to overlap.
template <class Circuit, std::size_t Present>
requires kIsWide void visit_tiles(const RuleProgram& program, const ChunkJob& job) noexcept {
  const Circuit circuit(program, Lines::rows);
  const unsigned generations = job.generations;
  for (ChunkWork* work = job.first; work != job.end; ++work) {
    fetch_ahead<Present>(work, job);
    const ChunkCells& chunk = *work->chunk;
    std::uint64_t reach = 0;
    for (std::uint64_t awake = work->tiles; awake != 0; awake &= awake - 1) {
      Square square = stepped(circuit, gather<Present>(chunk, lowest_tile(awake)));
      if (generations == 2) square = stepped(circuit, square);
      reach |= put_back<Present>(chunk, lowest_tile(awake), square, generations);
    }
    work->tiles = reach;
  }
}

/// In narrow words it is too long for that, so a batch of tiles goes through each stage in turn.
template <class Circuit, std::size_t Present>
void visit_tiles(const RuleProgram& program, const ChunkJob& job) noexcept {
  constexpr std::size_t kEnough = 24;
  struct Visit {
    ChunkWork* work;
    std::size_t bit;
  };
  const Circuit circuit(program, Lines::rows);
  const unsigned generations = job.generations;
  std::array<Square, kEnough + kChunkTiles> squares;
  std::array<Visit, kEnough + kChunkTiles> visits;
  for (ChunkWork* work = job.first; work != job.end;) {
    std::size_t count = 0;
    for (; work != job.end && count < kEnough; ++work) {
      fetch_ahead<Present>(work, job);
      const ChunkCells& chunk = *work->chunk;
      for (std::uint64_t awake = work->tiles; awake != 0; awake &= awake - 1, ++count) {
        const std::size_t bit = lowest_tile(awake);
        squares[count] = gather<Present>(chunk, bit);
        visits[count] = {work, bit};
        __builtin_prefetch(&tile_at<1 - Present>(chunk, bit).rows[0], 1);
        __builtin_prefetch(&tile_at<1 - Present>(chunk, bit).rows[2], 1);
      }
      work->tiles = 0;
    }
    advance_squares(circuit, &squares[0], count, generations);
    for (std::size_t i = 0; i < count; ++i) {
      const Visit& visit = visits[i];
      visit.work->tiles |=
          put_back<Present>(*visit.work->chunk, visit.bit, squares[i], generations);
    }
  }
}

template <class Circuit>
void step_chunks(const RuleProgram& program, const ChunkJob& job) noexcept {
  job.present == 0 ? visit_tiles<Circuit, 0>(program, job) : visit_tiles<Circuit, 1>(program, job);
}

inline std::uint32_t count_tile_cells(const Tile* tiles, std::uint64_t set) noexcept {
  int count = 0;
  for (; set != 0; set &= set - 1) {
    const char* const tile =
        reinterpret_cast<const char*>(tiles) + kTileAddresses[lowest_tile(set)].offset;
    Word any{};
#pragma GCC unroll 4
    for (std::size_t byte = 0; byte < sizeof(Tile); byte += sizeof(Word)) any |= load(tile + byte);
    if (is_zero(any)) continue;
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
