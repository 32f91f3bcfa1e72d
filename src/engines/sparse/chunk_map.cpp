#include "engines/sparse/chunk_map.hpp"

#include <algorithm>
#include <tuple>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "life/error.hpp"
#include "pattern/cell_hash.hpp"

namespace life {
namespace {

/// A small pattern takes its chunks one by one, and a large one in slabs that get huge pages.
constexpr std::size_t kLoneChunks = 64;
constexpr std::size_t kSlabBytes = std::size_t{2} << 20U;

template <class AnyTile>
auto& row_of(AnyTile& tile, std::int64_t y) {
  const auto row = static_cast<std::size_t>(y + Tile::kMargin);
  return tile.rows[row % 4][row / 4];
}

/// Bit y says whether row y has a live cell.
std::uint32_t live_rows_of(const Tile& tile) {
  std::uint32_t rows = 0;
#pragma GCC unroll 28
  for (int y = 0; y < Tile::kSide; ++y) rows |= (row_of(tile, y) != 0 ? 1U : 0U) << y;
  return rows;
}

/// The top-left cell of the tile of a set's lowest bit.
Cell corner_of(const Chunk& chunk, std::uint64_t set) {
  const auto index = static_cast<std::int64_t>(Chunk::first_tile(set));
  return {chunk.position.x * Chunk::kSide + index % kChunkSide * Tile::kSide,
          chunk.position.y * Chunk::kSide + index / kChunkSide * Tile::kSide};
}

std::uint64_t hash_of_chunk(const Chunk& chunk, std::size_t buffer) {
  using namespace cell_hash;
  static constexpr auto kTileFactors = [] {
    std::array<std::uint64_t, kChunkTiles> factors{};
    for (std::size_t i = 0; i < kChunkTiles; ++i)
      factors[i] = multiply(power(kA, i % kChunkSide * Tile::kSide),
                            power(kB, i / kChunkSide * Tile::kSide));
    return factors;
  }();
  static constexpr auto kRowFactors = [] {
    std::array<std::uint64_t, Tile::kSide> factors{};
    for (std::size_t y = 0; y < factors.size(); ++y) factors[y] = power(kB, y);
    return factors;
  }();
  std::uint64_t sum = 0;
  for (std::uint64_t set = chunk.live_tiles(buffer); set != 0; set &= set - 1) {
    stop_point(8);
    const Tile& tile = chunk.buffers[buffer][Chunk::first_tile(set)];
    std::uint64_t own = 0;
    for (std::uint32_t rows = live_rows_of(tile); rows != 0; rows &= rows - 1) {
      const int y = std::countr_zero(rows);
      own = reduce(own + multiply(of_word(row_of(tile, y) >> Tile::kMargin),
                                  kRowFactors[static_cast<std::size_t>(y)]));
    }
    sum = reduce(sum + multiply(own, kTileFactors[Chunk::first_tile(set)]));
  }
  return multiply(sum,
                  factor_of({chunk.position.x * Chunk::kSide, chunk.position.y * Chunk::kSide}));
}

/// Which of the columns or rows of a chunk's tiles the cells `first` to `end - 1` lie in, counting
/// from the chunk's corner, as the bits of a set from one tile's to the last's.
std::uint64_t lines_between(std::int64_t first, std::int64_t end, std::int64_t bits_each) {
  const std::int64_t low = std::max<std::int64_t>(first, 0) / Tile::kSide + 1;
  const std::int64_t high = (std::min(end, Chunk::kSide) - 1) / Tile::kSide + 2;
  return low_bits(high * bits_each) & ~low_bits(low * bits_each);
}

/// Appends one row of chunks, which are sorted by x.
void read_chunk_row(std::span<Chunk* const> chunks, std::size_t buffer, BitRows& cells) {
  stop_point(64 * chunks.size());
  std::vector<std::uint64_t> live;
  for (const Chunk* chunk : chunks) live.push_back(chunk->live_tiles(buffer));
  std::vector<std::pair<std::int64_t, const Tile*>> tiles;
  for (std::int64_t tile_y = 0; tile_y < kChunkSide; ++tile_y) {
    tiles.clear();
    for (std::size_t i = 0; i < chunks.size(); ++i) {
      for (std::uint64_t set = live[i] & 0xFF00ULL << (8 * tile_y); set != 0; set &= set - 1) {
        tiles.emplace_back(corner_of(*chunks[i], set).x,
                           &chunks[i]->buffers[buffer][Chunk::first_tile(set)]);
      }
    }
    const std::int64_t top = chunks[0]->position.y * Chunk::kSide + tile_y * Tile::kSide;
    // Most rows of most tiles are empty, in no order that a branch could predict.
    std::uint32_t live_rows = 0;
    for (const auto& [x, tile] : tiles) live_rows |= live_rows_of(*tile);
    for (; live_rows != 0; live_rows &= live_rows - 1) {
      const int y = std::countr_zero(live_rows);
      for (const auto& [x, tile] : tiles) {
        if (const std::uint32_t row = row_of(*tile, y))
          cells.add_bits(top + y, x, row >> Tile::kMargin);
      }
    }
  }
}

}  // namespace

std::uint64_t Chunk::live_tiles(std::size_t buffer, std::uint64_t among) const noexcept {
  std::uint64_t live = 0;
  for (std::uint64_t set = touched & among; set != 0; set &= set - 1) {
    using Words = std::uint64_t __attribute__((vector_size(16)));
    Words cells{};
#pragma GCC unroll 8
    for (const Words rows : std::bit_cast<std::array<Words, 8>>(buffers[buffer][first_tile(set)]))
      cells |= rows;
    live |= set & ~(set - 1) & ((cells[0] | cells[1]) != 0 ? ~std::uint64_t{0} : 0);
  }
  return live;
}

void Chunk::add_cells(std::uint64_t tiles, std::size_t buffer, Cells& cells) const {
  for (; tiles != 0; tiles &= tiles - 1) {
    const auto words =
        std::bit_cast<std::array<std::uint64_t, 16>>(buffers[buffer][first_tile(tiles)]);
    const Cell corner = corner_of(*this, tiles);
    unsigned filled = 0;
#pragma GCC unroll 16
    for (unsigned i = 0; i < 16; ++i) filled |= (words[i] != 0 ? 1U : 0U) << i;
    for (; filled != 0; filled &= filled - 1) {
      // A word has two rows, which lie four apart.
      const int i = std::countr_zero(filled);
      for (std::uint64_t bits = words[static_cast<std::size_t>(i)]; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        cells.push_back({corner.x + bit % 32 - Tile::kMargin,
                         corner.y + i % 4 * 8 + bit / 32 * 4 + i / 4 - Tile::kMargin});
      }
    }
  }
}

void Chunk::clear(std::uint64_t tiles) noexcept {
  for (; tiles != 0; tiles &= tiles - 1)
    buffers[0][first_tile(tiles)] = buffers[1][first_tile(tiles)] = {};
  populations.fill(kUncounted);
}

ChunkMap::ChunkMap(std::uint64_t memory) : memory_(memory) {
  static Chunk empty{{}, {}, Chunk::kNobody, 0, 0, {}, {}};
  void_ = &empty;
}

Chunk* ChunkMap::allocate() {
  if (!free_.empty()) {
    Chunk* const chunk = free_.back();
    free_.pop_back();
    return chunk;
  }
  if (slabs_.empty() || (slab_used_ + 1) * sizeof(Chunk) > slabs_.back().size()) {
    slabs_.emplace_back(slabs_.size() < kLoneChunks ? sizeof(Chunk) : kSlabBytes);
    slab_used_ = 0;
  }
  return slabs_.back().as<Chunk>() + slab_used_++;
}

Chunk& ChunkMap::at(Cell position) {
  if (const auto found = chunks_.find(position); found != chunks_.end()) return *found->second;
  if (bytes() + sizeof(Chunk) > memory_) {
    throw Error::out_of_memory(
        formatted("the pattern's tiles have outgrown {} of memory; raise <<memory>>, or try "
                  "<<engine=hashlife>>",
                  format_bytes(static_cast<double>(memory_))));
  }
  stop_point(256);
  Chunk* const chunk = allocate();
  chunk->position = position;
  chunk->touched = 0;
  chunk->populations.fill(Chunk::kUncounted);
  chunk->owner = Chunk::kNobody;
  chunk->list_index = Chunk::kAsleep;
  chunks_.emplace(position, chunk);
  for (std::size_t direction = 0; direction < 9; ++direction) {
    const auto index = static_cast<std::int64_t>(direction);
    const auto found = chunks_.find({position.x + index % 3 - 1, position.y + index / 3 - 1});
    chunk->around[direction] = found == chunks_.end() ? void_ : found->second;
    if (found != chunks_.end()) found->second->around[8 - direction] = chunk;
  }
  return *chunk;
}

void ChunkMap::release(Chunk& chunk) {
  for (std::size_t direction = 0; direction < 9; ++direction) {
    if (chunk.around[direction] != void_) chunk.around[direction]->around[8 - direction] = void_;
  }
  chunks_.erase(chunk.position);
  last_written_ = nullptr;
  free_.push_back(&chunk);
}

void ChunkMap::clear() {
  for (const auto& [position, chunk] : chunks_) {
    chunk->clear(chunk->touched);
    free_.push_back(chunk);
  }
  // Going through the map takes time for each of its buckets.
  constexpr std::size_t kMostBucketsKept = 32;
  if (chunks_.bucket_count() > kMostBucketsKept) chunks_ = {};
  chunks_.clear();
  last_written_ = nullptr;
}

std::span<Chunk* const> ChunkMap::all() const {
  sorted_.clear();
  for (const auto& entry : chunks_) sorted_.push_back(entry.second);
  stoppable_sort(sorted_, reads_before, &Chunk::position);
  return sorted_;
}

void ChunkMap::add_cells(std::size_t buffer, Cells& cells) const {
  for (const auto& [position, chunk] : chunks_)
    chunk->add_cells(chunk->live_tiles(buffer), buffer, cells);
}

void ChunkMap::write(const BitRows& cells, Cell shift, std::size_t buffer) {
  cells.for_each_word([&](std::int64_t y, std::int64_t left, std::uint64_t bits) {
    while (bits != 0) {
      const int skipped = std::countr_zero(bits);
      const Cell first{left + shift.x + skipped, y + shift.y};
      const std::uint64_t piece =
          bits >> skipped & low_bits(Tile::kSide - floor_mod(first.x, Tile::kSide));
      write(first, buffer, static_cast<std::uint32_t>(piece));
      bits ^= piece << skipped;
    }
  });
}

ChunkWork ChunkMap::write(Cell cell, std::size_t buffer, std::uint32_t bits) {
  const Cell position{floor_div(cell.x, Chunk::kSide), floor_div(cell.y, Chunk::kSide)};
  if (last_written_ == nullptr || last_written_->position != position)
    last_written_ = &at(position);
  Chunk& chunk = *last_written_;
  const Cell within{floor_mod(cell.x, Chunk::kSide), floor_mod(cell.y, Chunk::kSide)};
  const std::uint64_t tile = std::uint64_t{1}
                             << (8 * (within.y / Tile::kSide + 1) + within.x / Tile::kSide + 1);
  row_of(chunk.buffers[buffer][Chunk::first_tile(tile)], within.y % Tile::kSide) |=
      bits << (within.x % Tile::kSide + Tile::kMargin);
  chunk.touched |= tile;
  chunk.populations[buffer] = Chunk::kUncounted;
  return {&chunk, tile};
}

bool ChunkMap::is_vacant(const Extent& box, std::size_t buffer, const ChunkWork& except) const {
  constexpr std::uint64_t kEveryRow = 0x0101010101010101U;
  for (std::int64_t y = floor_div(box.top, Chunk::kSide); y * Chunk::kSide < box.bottom; ++y) {
    for (std::int64_t x = floor_div(box.left, Chunk::kSide); x * Chunk::kSide < box.right; ++x) {
      const auto found = chunks_.find({x, y});
      if (found == chunks_.end()) continue;
      const Extent part = box.moved({-x * Chunk::kSide, -y * Chunk::kSide});
      const std::uint64_t tiles = lines_between(part.left, part.right, 1) * kEveryRow &
                                  lines_between(part.top, part.bottom, 8);
      if (found->second->live_tiles(
              buffer, found->second == except.chunk ? tiles & ~except.tiles : tiles) != 0)
        return false;
    }
  }
  return true;
}

std::uint64_t ChunkMap::population(std::size_t buffer, const Stepper& stepper) const {
  std::uint64_t count = 0;
  for (const auto& [position, chunk] : chunks_) {
    stop_point(16);
    std::uint32_t& known = chunk->populations[buffer];
    if (known == Chunk::kUncounted) {
      known = stepper.count_cells(chunk->buffers[buffer].data(), chunk->touched);
      chunk->hashes[buffer] = Chunk::kUnhashed;
    }
    count += known;
  }
  return count;
}

std::uint64_t ChunkMap::hash(std::size_t buffer, const Stepper& stepper) const {
  if (population(buffer, stepper) == 0) return 0;
  std::uint64_t sum = 0;
  for (const auto& [position, chunk] : chunks_) {
    std::uint64_t& known = chunk->hashes[buffer];
    if (known == Chunk::kUnhashed) known = hash_of_chunk(*chunk, buffer);
    sum = cell_hash::reduce(sum + known);
  }
  return sum;
}

void ChunkMap::widen(Extent& all, std::size_t buffer) const noexcept {
  Extent rim = kNoExtent;
  for (const auto& [position, chunk] : chunks_) {
    if (chunk->populations[buffer] != 0)
      rim.take_in({position.x, position.y, position.x, position.y});
  }
  for (const auto& [position, chunk] : chunks_) {
    if (position.x != rim.left && position.x != rim.right && position.y != rim.top &&
        position.y != rim.bottom)
      continue;
    for (std::uint64_t set = chunk->touched; set != 0; set &= set - 1) {
      const auto [x, y] = corner_of(*chunk, set);
      if (all.holds({x, y, x + Tile::kSide, y + Tile::kSide})) continue;
      const Tile& tile = chunk->buffers[buffer][Chunk::first_tile(set)];
      std::uint64_t pairs = 0;
      for (const std::uint64_t rows : std::bit_cast<std::array<std::uint64_t, 16>>(tile))
        pairs |= rows;
      const auto columns = static_cast<std::uint32_t>(pairs | pairs >> 32U) >> Tile::kMargin;
      if (columns == 0) continue;
      const std::uint32_t rows = live_rows_of(tile);
      all.take_in({x + std::countr_zero(columns), y + std::countr_zero(rows),
                   x + 32 - std::countl_zero(columns), y + 32 - std::countl_zero(rows)});
    }
  }
}

BitRows ChunkMap::read(std::size_t buffer) const {
  const std::span chunks = all();
  constexpr Size kUsualAsh{64, 128};
  BitRows cells;
  cells.reserve(kUsualAsh);
  for (auto first = chunks.begin(); first != chunks.end();) {
    const auto end = std::find_if(first, chunks.end(), [&](const Chunk* chunk) {
      return chunk->position.y != (*first)->position.y;
    });
    read_chunk_row({first, end}, buffer, cells);
    first = end;
  }
  return cells;
}

}  // namespace life
