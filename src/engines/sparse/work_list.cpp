#include "engines/sparse/work_list.hpp"

#include "base/stop.hpp"

namespace life {
namespace {

/// For each neighbour, the part of the ring that stands for its tiles, and the rotation that moves
/// those bits to their places in its own set.
struct RingPart {
  std::uint64_t bits;
  int rotation;
};

constexpr std::array<RingPart, 9> kRingParts = [] {
  constexpr std::array<std::uint64_t, 3> kColumns{0x0101010101010101U, 0x7E7E7E7E7E7E7E7EU,
                                                  0x8080808080808080U};
  constexpr std::array<std::uint64_t, 3> kRows{0x00000000000000FFU, 0x00FFFFFFFFFFFF00U,
                                               0xFF00000000000000U};
  std::array<RingPart, 9> parts{};
  for (std::size_t i = 0; i < 9; ++i) {
    const int dx = static_cast<int>(i % 3) - 1;
    const int dy = static_cast<int>(i / 3) - 1;
    parts[i] = {kRows[i / 3] & kColumns[i % 3], -kChunkSide * (8 * dy + dx)};
  }
  return parts;
}();

/// Calls `visit(direction, bits)` for each neighbour that the ring of a set reaches.
template <class Visit>
void for_each_reached(std::uint64_t tiles, Visit visit) {
  static constexpr std::array<std::uint8_t, 64> kDirections = [] {
    std::array<std::uint8_t, 64> directions{};
    for (std::size_t bit = 0; bit < 64; ++bit) {
      while ((kRingParts[directions[bit]].bits >> bit & 1U) == 0) ++directions[bit];
    }
    return directions;
  }();
  for (std::uint64_t ring = tiles & ~Chunk::kOwnTiles; ring != 0;) {
    const std::size_t direction = kDirections[static_cast<std::size_t>(std::countr_zero(ring))];
    visit(direction, ring & kRingParts[direction].bits);
    ring &= ~kRingParts[direction].bits;
  }
}

}  // namespace

std::uint64_t WorkList::tiles() const noexcept {
  std::uint64_t count = 0;
  for (const ChunkWork& work : work_) count += count_bits(work.tiles);
  return count;
}

[[gnu::always_inline]] inline void WorkList::wake(Chunk& chunk, std::uint64_t tiles) {
  chunk.touched |= tiles;
  if (chunk.list_index == Chunk::kAsleep) {
    chunk.list_index = work_.size();
    work_.push_back({&chunk, tiles});
  } else {
    work_[chunk.list_index].tiles |= tiles;
  }
}

void WorkList::clear() noexcept {
  for (const ChunkWork& work : work_) chunk_of(work).list_index = Chunk::kAsleep;
  work_.clear();
}

void WorkList::adopt(Chunk& chunk, std::uint64_t tiles) {
  if (chunk.owner != owner_) chunk.owner = owner_;  // other threads keep this line in cache
  wake(chunk, tiles);
}

void WorkList::wake_across(const ChunkWork& work, ChunkMap& chunks, std::span<WorkList> lists) {
  for_each_reached(work.tiles, [&](std::size_t direction, std::uint64_t bits) {
    Chunk& other = chunks.neighbour(chunk_of(work), direction);
    WorkList& list = other.list_index == Chunk::kAsleep ? *this : lists[other.owner];
    list.adopt(other, std::rotl(bits, kRingParts[direction].rotation));
  });
}

void WorkList::visit(const Stepper& stepper, std::size_t present, unsigned generations) {
  std::swap(work_, visited_);
  work_.clear();
  put_off_.clear();
  emptied_.clear();
  constexpr std::size_t kChunksAtOnce = 4096;
  for (std::size_t first = 0; first < visited_.size(); first += kChunksAtOnce) {
    const std::size_t count = std::min(kChunksAtOnce, visited_.size() - first);
    stepper.step_chunks({&visited_[first], &visited_[first] + count, present, generations});
    stop_point(16 * count);
  }
  for (const ChunkWork& work : visited_) {
    chunk_of(work).list_index = Chunk::kAsleep;
    chunk_of(work).populations[1 - present] = Chunk::kUncounted;
  }
  for (const ChunkWork& work : visited_) {
    Chunk& chunk = chunk_of(work);
    if ((work.tiles & Chunk::kOwnTiles) != 0) wake(chunk, work.tiles & Chunk::kOwnTiles);
    for_each_reached(work.tiles, [&](std::size_t direction, std::uint64_t bits) {
      auto& other = static_cast<Chunk&>(*chunk.around[direction]);
      if (other.owner == owner_) {
        wake(other, std::rotl(bits, kRingParts[direction].rotation));
      } else {
        put_off_.push_back({&chunk, bits});
      }
    });
  }
  for (const ChunkWork& work : visited_) {
    Chunk& chunk = chunk_of(work);
    if (chunk.list_index != Chunk::kAsleep) continue;
    // After two generations without a change, both buffers are alike.
    chunk.touched =
        chunk.live_tiles(present) | (generations == 1 ? chunk.live_tiles(1 - present) : 0);
    if (chunk.touched == 0) emptied_.push_back(&chunk);
  }
}

void WorkList::wake_others(ChunkMap& chunks, std::span<WorkList> lists) {
  for (const ChunkWork& work : put_off_) {
    for_each_reached(work.tiles, [&](std::size_t direction, std::uint64_t /*bits*/) {
      __builtin_prefetch(&static_cast<Chunk*>(work.chunk->around[direction])->list_index);
    });
  }
  for (const ChunkWork& work : put_off_) wake_across(work, chunks, lists);
}

void WorkList::release_emptied(ChunkMap& chunks) {
  for (Chunk* chunk : emptied_) {
    if (chunk->list_index == Chunk::kAsleep) chunks.release(*chunk);
  }
}

}  // namespace life
