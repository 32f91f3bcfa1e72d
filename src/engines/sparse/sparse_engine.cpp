#include "engines/sparse/sparse_engine.hpp"

#include "core/numbers.hpp"
#include "core/pattern_parts.hpp"

namespace life {
namespace {

// A visit takes about 30 ns.
constexpr std::uint64_t kVisitsPerPulse = 8192;
constexpr std::uint64_t kLeastVisitsPerThread = 64;
constexpr std::uint64_t kTypicalVisitsPerChunk = 8;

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

std::uint64_t with_neighbours(std::uint64_t tiles) {
  tiles |= tiles << 1U | tiles >> 1U;
  return tiles | tiles << 8U | tiles >> 8U;
}

}  // namespace

SparseEngine::SparseEngine(const Pattern& start, const EngineSetup& setup)
    : stepper_(setup.stepper), chunks_(setup.memory), team_(setup.threads) {
  const Placed<BitRows> placed = PatternParts::rows(start);
  // A small pattern starts in the middle of a tile in the middle of a chunk, where it touches
  // fewest.
  constexpr std::int64_t kMiddle = Chunk::kSide / 2 - Tile::kSide / 2;
  const Extent extent = placed.cells->extent().value_or(Extent{});
  const Cell shift{kMiddle - extent.left - extent.width() / 2,
                   kMiddle - extent.top - extent.height() / 2};
  origin_ = placed.origin - Point{shift.x, shift.y};
  chunks_.write(*placed.cells, shift, present_);
  wake_everything();
}

Integer SparseEngine::advance(const Integer& generations, const Pulse& pulse) {
  Integer done = 0;
  while (generations - done >= 2) {
    if (work_.empty()) {  // all is asleep, and will be for ever
      done = generations - (generations - done) % 2;
      break;
    }
    const std::uint64_t most = at_most((generations - done) / 2, kVisitsPerPulse);
    std::uint64_t steps = 0;
    for (std::uint64_t visits = 0; steps < most && visits < kVisitsPerPulse && !work_.empty();
         ++steps) {
      visits += step(2);
    }
    done += 2 * steps;
    if (done < generations && !pulse(done)) return done;
  }
  if (done < generations) {
    // Sleeping tiles only repeat every second generation, so a single one must visit them all.
    wake_everything();
    step(1);
    wake_everything();
  }
  return generations;
}

Pattern SparseEngine::snapshot() const {
  return PatternParts::make(chunks_.read(present_), origin_);
}

std::uint64_t SparseEngine::step(unsigned generations) {
  std::uint64_t tiles = 0;
  if (team_.size() == 1) {
    tiles = kTypicalVisitsPerChunk * work_.size();
  } else {
    for (const ChunkWork& work : work_) tiles += count_bits(work.tiles);
  }
  if (team_.size() > 1 && tiles >= kLeastVisitsPerThread * team_.size()) {
    visit_in_parallel(tiles, generations);
  } else {
    visit(0, work_.size(), generations);
  }
  present_ ^= 1U;
  plan_next_step();
  return tiles;
}

void SparseEngine::visit_in_parallel(std::uint64_t tiles, unsigned generations) {
  // The list keeps its order from step to step, so each thread keeps its tiles in its own cache.
  shares_.assign(1, 0);
  std::uint64_t before = 0;
  for (std::size_t i = 0; i < work_.size(); ++i) {
    const std::uint64_t own = count_bits(work_[i].tiles);
    if (shares_.size() < team_.size() &&
        (2 * before + own) * team_.size() >= 2 * tiles * shares_.size())
      shares_.push_back(i);
    before += own;
  }
  shares_.resize(team_.size() + 1, work_.size());
  team_.run([&](unsigned member) { visit(shares_[member], shares_[member + 1], generations); });
}

void SparseEngine::wake_everything() {
  work_.clear();
  for (Chunk* chunk : chunks_.all()) {
    chunk->touched = chunk->live_tiles(0) | chunk->live_tiles(1);
    work_.push_back({chunk, with_neighbours(chunk->touched)});
  }
  plan_next_step();
}

void SparseEngine::plan_next_step() {
  ++round_;
  std::swap(work_, visited_);
  work_.clear();
  for (const ChunkWork& work : visited_)
    __builtin_prefetch(&static_cast<Chunk*>(work.chunk)->touched, 1);
  for (const auto [cells, tiles] : visited_) {
    auto* const chunk = static_cast<Chunk*>(cells);
    if ((tiles & Chunk::kOwnTiles) != 0) wake(*chunk, tiles & Chunk::kOwnTiles);
    for (std::uint64_t ring = tiles & ~Chunk::kOwnTiles; ring != 0;) {
      const auto bit = static_cast<std::size_t>(std::countr_zero(ring));
      const std::size_t direction =
          (bit / 8 + kChunkSide - 1) / kChunkSide * 3 + (bit % 8 + kChunkSide - 1) / kChunkSide;
      const RingPart& part = kRingParts[direction];
      wake(chunks_.neighbour(*chunk, direction), std::rotl(ring & part.bits, part.rotation));
      ring &= ~part.bits;
    }
  }
  for (const ChunkWork& work : visited_) {
    auto& chunk = static_cast<Chunk&>(*work.chunk);
    if (chunk.listed_in == round_) continue;
    chunk.touched = chunk.live_tiles(present_);  // asleep, so both buffers are alike
    if (chunk.touched == 0) chunks_.release(chunk);
  }
}

inline void SparseEngine::wake(Chunk& chunk, std::uint64_t tiles) {
  chunk.touched |= tiles;
  if (chunk.listed_in == round_) {
    work_[chunk.list_index].tiles |= tiles;
    return;
  }
  chunk.listed_in = round_;
  chunk.list_index = work_.size();
  work_.push_back({&chunk, tiles});
}

}  // namespace life
