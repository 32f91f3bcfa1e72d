#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <climits>
#include <cstdint>
#include <vector>

#include "base/mix.hpp"
#include "base/pages.hpp"
#include "kernels/stepper.hpp"
#include "pattern/bit_rows.hpp"
#include "pattern/cell_lists.hpp"

namespace life {

/// 6x6 tiles, in two buffers that take turns as the present.
///
/// Tiles come in chunks so that sets of them are single words, neighbours are found by arithmetic,
/// and the hash map is touched only when activity moves 168 cells. In a set, tile (x, y) is bit
/// 8 * (y + 1) + x + 1; the outer ring stands for the nearest tiles of the neighbouring chunks.
struct Chunk : ChunkCells {
  static constexpr std::int64_t kSide = std::int64_t{kChunkSide} * Tile::kSide;
  /// A small pattern starts here, in the middle of a tile, where it touches fewest.
  static constexpr std::int64_t kMiddle = kSide / 2 - Tile::kSide / 2;
  static constexpr std::uint64_t kOwnTiles = 0x007E7E7E7E7E7E00U;

  static constexpr std::size_t kAsleep = SIZE_MAX;
  static constexpr unsigned kNobody = UINT_MAX;
  static constexpr std::uint32_t kUncounted = UINT32_MAX;
  static constexpr std::uint64_t kUnhashed = UINT64_MAX;

  Cell position;   ///< in chunks
  unsigned owner;  ///< the thread whose work list it is on, or was on last

  // Written in every step, so kept off the cache lines that other threads read.
  alignas(64) std::uint64_t touched;         ///< the tiles that may be live in either buffer
  std::size_t list_index;                    ///< in its owner's list
  std::array<std::uint32_t, 2> populations;  ///< by buffer, once counted
  std::array<std::uint64_t, 2> hashes;       ///< or `kUnhashed`; a new count puts that back

  /// Where the tile of a set's lowest bit lies in a buffer.
  [[nodiscard]] static std::size_t first_tile(std::uint64_t set) noexcept {
    const auto bit = static_cast<std::size_t>(std::countr_zero(set));
    return (bit / 8 - 1) * kChunkSide + bit % 8 - 1;
  }
  /// Those of some tiles that hold live cells in one buffer.
  [[nodiscard]] std::uint64_t live_tiles(std::size_t buffer,
                                         std::uint64_t among = kOwnTiles) const noexcept;
  /// Adds the cells of some tiles, in no order.
  void add_cells(std::uint64_t tiles, std::size_t buffer, Cells& cells) const;
  /// Empties some tiles in both buffers.
  void clear(std::uint64_t tiles) noexcept;
};

[[nodiscard]] constexpr std::uint64_t with_neighbours(std::uint64_t tiles) noexcept {
  tiles |= tiles << 1U | tiles >> 1U;
  return tiles | tiles << 8U | tiles >> 8U;
}

[[nodiscard]] inline Chunk& chunk_of(const ChunkWork& work) noexcept {
  return static_cast<Chunk&>(*work.chunk);
}

/// The chunks of an infinite plane, drawn from a pool. Absent neighbours point at one empty chunk.
class ChunkMap {
 public:
  explicit ChunkMap(std::uint64_t memory);

  /// Makes the chunk if it is absent. Throws a limit error if memory has run out.
  Chunk& at(Cell position);
  Chunk& neighbour(Chunk& chunk, std::size_t direction) {
    if (chunk.around[direction] != void_) return static_cast<Chunk&>(*chunk.around[direction]);
    const auto index = static_cast<std::int64_t>(direction);
    return at({chunk.position.x + index % 3 - 1, chunk.position.y + index / 3 - 1});
  }
  /// Both of its buffers must be empty.
  void release(Chunk& chunk);

  /// Empties the plane, and keeps the chunks for later.
  void clear();
  /// In reading order. Valid until the next call.
  [[nodiscard]] std::span<Chunk* const> all() const;
  [[nodiscard]] std::uint64_t bytes() const noexcept { return chunks_.size() * sizeof(Chunk); }

  /// Adds cells, moved by `shift`, to one buffer.
  void write(const BitRows& cells, Cell shift, std::size_t buffer);
  /// Adds a cell, or `bits` from it on, all in one tile. Returns that tile.
  ChunkWork write(Cell cell, std::size_t buffer, std::uint32_t bits = 1);
  /// Whether no tile that the box overlaps has a live cell, apart from those of `except`.
  [[nodiscard]] bool is_vacant(const Extent& box, std::size_t buffer,
                               const ChunkWork& except = {}) const;
  void add_cells(std::size_t buffer, Cells& cells) const;
  [[nodiscard]] BitRows read(std::size_t buffer) const;
  [[nodiscard]] std::uint64_t population(std::size_t buffer, const Stepper& stepper) const;

  [[nodiscard]] std::uint64_t hash(std::size_t buffer, const Stepper& stepper) const;

  /// Widens `all` to take in the live cells of a buffer whose population has just been counted.
  void widen(Extent& all, std::size_t buffer) const noexcept;

 private:
  Chunk* allocate();

  std::uint64_t memory_;
  std::vector<Pages> slabs_;
  std::size_t slab_used_ = 0;
  std::vector<Chunk*> free_;
  mutable std::vector<Chunk*> sorted_;
  tsl::robin_map<Cell, Chunk*, CellHasher> chunks_;
  Chunk* last_written_ = nullptr;
  Chunk* void_;  // shared by all maps, and never written
};

}  // namespace life
