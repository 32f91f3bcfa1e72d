#include "engines/sparse/sparse_engine.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "pattern/cell_hash.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

// A visit takes about 30 ns.
constexpr std::uint64_t kVisitsPerPoll = 8192;
constexpr std::uint64_t kLeastVisitsPerThread = 64;
constexpr std::uint64_t kVisitsPerChunkChore = 1;  // planning a chunk costs about as much
constexpr std::uint64_t kStepsPerBalance = 16;
constexpr std::uint64_t kTypicalVisitsPerChunk = 8;

/// Among more than these, a few ships are not worth the search.
constexpr std::uint64_t kMostChunksForShips = 32;

}  // namespace

SparseEngine::SparseEngine(const Pattern& start, const EngineSetup& setup)
    : stepper_(setup.stepper), chunks_(setup.memory), team_(setup.threads) {
  for (unsigned member = 0; member < team_.size(); ++member) lists_.emplace_back(member);
  const Placed<BitRows> placed = rows_of(start);
  const Extent extent = placed.cells->extent().value_or(Extent{});
  const Cell shift{Chunk::kMiddle - extent.left - extent.width() / 2,
                   Chunk::kMiddle - extent.top - extent.height() / 2};
  origin_ = placed.origin - Point{shift.x, shift.y};
  chunks_.write(*placed.cells, shift, present_);
  wake_everything();
}

double SparseEngine::bytes_for(const Pattern& pattern) {
  std::unordered_set<Cell, CellHasher> chunks;
  rows_of(pattern).cells->for_each_word(
      [&](std::int64_t y, std::int64_t left, std::uint64_t /*bits*/) {
        chunks.insert({floor_div(left, Chunk::kSide), floor_div(y, Chunk::kSide)});
      });
  return static_cast<double>(chunks.size() * sizeof(Chunk));
}

Integer SparseEngine::advance(const Integer& generations, const ProgressCallback& on_progress) {
  Integer done = 0;
  if (generations >= 2) {
    if (std::exchange(single_steps_, 0) > 0) wake_everything();
    for (Integer left = generations; left >= 2; left = generations - done) {
      done += 2 * take_steps(at_most(left, 2 * kVisitsPerPoll) / 2);
      if (awake_chunks() == 0 && ships_.empty()) break;  // all is asleep, and will be for ever
      if (done < generations && !on_progress(done)) return done;
    }
  }
  if (mpz_odd_p(generations.get_mpz_t()) != 0) take_single_step();
  return generations;
}

void SparseEngine::take_single_step() {
  // A tile sleeps when it equals what it overwrites, which means nothing until the second step.
  if (single_steps_++ < 2) wake_everything();
  step(1);
  if (ships_.step(1)) look_at_ships();
}

void SparseEngine::restart(std::span<const Cell> cells) {
  lists_[0].clear();
  chunks_.clear();
  ships_.clear();
  single_steps_ = 0;
  for (const Cell& cell : cells) chunks_.write(cell, present_);
  wake_everything();
}

void SparseEngine::run(std::uint64_t generations) {
  if (generations == 1) return take_single_step();
  if (std::exchange(single_steps_, 0) > 0) wake_everything();
  for (std::uint64_t left = generations / 2; left > 0 && (!is_asleep() || !ships_.empty());)
    left -= take_steps(left);
}

std::int64_t SparseEngine::reach() const noexcept {
  std::int64_t most = 0;
  for (const ChunkWork& work : lists_[0].work()) {
    const auto [x, y] = chunk_of(work).position;
    most = std::max({most, std::abs(x), std::abs(y)});
  }
  return most * Chunk::kSide;
}

std::uint64_t SparseEngine::take_steps(std::uint64_t most) {
  std::uint64_t steps = 0;
  for (std::uint64_t visits = 0; steps < most && visits < kVisitsPerPoll * busy_; ++steps) {
    const std::uint64_t awake = awake_chunks();
    if (awake == 0 && ships_.empty()) break;
    visits += kTypicalVisitsPerChunk * awake;
    if (awake > 0) step(2);
    if (ships_.step(2)) look_at_ships();
  }
  return steps;
}

Pattern SparseEngine::snapshot() const {
  Cells ships;
  ships_.add_cells(ships);
  return (pattern_of(chunks_.read(present_)) | Pattern(std::move(ships))).moved(origin_);
}

std::optional<Box> SparseEngine::quick_bounds() const {
  if (chunks_.population(present_, stepper_) == 0 && ships_.empty()) return std::nullopt;
  Cells ships;
  ships_.add_cells(ships);
  Extent extent = extent_of(ships);
  chunks_.widen(extent, present_);
  return Box{origin_.x + extent.left, origin_.y + extent.top, extent.width(), extent.height()};
}

std::optional<std::uint64_t> SparseEngine::quick_hash() const {
  Cells ships;
  ships_.add_cells(ships);
  std::uint64_t hash = chunks_.hash(present_, stepper_);
  for (const Cell& cell : ships) hash = cell_hash::reduce(hash + cell_hash::factor_of(cell));
  return cell_hash::multiply(hash, cell_hash::factor(origin_));
}

std::uint64_t SparseEngine::awake_chunks() const noexcept {
  std::uint64_t count = 0;
  for (const WorkList& list : busy_lists()) count += list.work().size();
  return count;
}

void SparseEngine::step(unsigned generations) {
  if (team_.size() > 1 && steps_++ % kStepsPerBalance == 0) balance();
  if (busy_ == 1) {
    lists_[0].visit(stepper_, present_, generations);
  } else {
    team_.run([this, generations](unsigned member) {
      if (member < busy_) lists_[member].visit(stepper_, present_, generations);
    });
  }
  present_ ^= 1U;
  for (unsigned i = 0; i < busy_; ++i) lists_[i].wake_others(chunks_, lists_);
  for (unsigned i = 0; i < busy_; ++i) lists_[i].release_emptied(chunks_);
}

void SparseEngine::look_at_ships() {
  while (const auto cells = ships_.land_endangered(chunks_, present_)) {
    land((*cells)[0], present_);
    if (single_steps_ > 0) land((*cells)[1], 1 - present_);
  }
  if (awake_chunks() > kMostChunksForShips) return;
  for (const WorkList& list : busy_lists())
    ships_.take_off(list.work(), chunks_, present_, stepper_);
}

void SparseEngine::land(const Cells& cells, std::size_t buffer) {
  for (const Cell& cell : cells) {
    ChunkWork work = chunks_.write(cell, buffer);
    work.tiles = with_neighbours(work.tiles);
    Chunk& chunk = chunk_of(work);
    WorkList& list = lists_[chunk.list_index == Chunk::kAsleep ? 0 : chunk.owner];
    list.adopt(chunk, work.tiles & Chunk::kOwnTiles);
    list.wake_across(work, chunks_, lists_);
  }
}

void SparseEngine::balance() {
  std::uint64_t total = 0;
  std::uint64_t most = 0;
  for (const WorkList& list : busy_lists()) {
    const std::uint64_t cost = list.tiles() + kVisitsPerChunkChore * list.work().size();
    total += cost;
    most = std::max(most, cost);
  }
  const auto wanted = static_cast<unsigned>(
      std::clamp<std::uint64_t>(total / kLeastVisitsPerThread, 1, team_.size()));
  if (wanted == busy_ && most * wanted <= total + total / 16) return;

  // Each thread gets a stripe of the plane, so that few of its tiles border on another's.
  std::vector<ChunkWork> all;
  for (WorkList& list : lists_) {
    all.insert(all.end(), list.work().begin(), list.work().end());
    list.clear();
  }
  stoppable_sort(all, reads_before, [](const ChunkWork& work) { return chunk_of(work).position; });
  busy_ = wanted;
  std::uint64_t before = 0;
  for (const ChunkWork& work : all) {
    const std::uint64_t cost = count_bits(work.tiles) + kVisitsPerChunkChore;
    lists_[(before + cost / 2) * busy_ / total].adopt(chunk_of(work), work.tiles);
    before += cost;
  }
}

void SparseEngine::wake_everything() {
  for (WorkList& list : lists_) list.clear();
  busy_ = 1;
  steps_ = 0;
  woken_.clear();
  for (Chunk* chunk : chunks_.all()) {
    stop_point(64);
    const std::uint64_t live = chunk->live_tiles(present_);
    chunk->touched &= ~live;
    chunk->touched = live | chunk->live_tiles(present_ ^ 1U);
    if (chunk->touched == 0) {
      chunks_.release(*chunk);
      continue;
    }
    woken_.push_back({chunk, with_neighbours(chunk->touched)});
    lists_[0].adopt(*chunk, woken_.back().tiles & Chunk::kOwnTiles);
  }
  for (const ChunkWork& work : woken_) {
    stop_point(16);
    lists_[0].wake_across(work, chunks_, lists_);
  }
}

}  // namespace life
