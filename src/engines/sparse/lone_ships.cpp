#include "engines/sparse/lone_ships.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

/// At most. More would keep ships on the tiles until they were further off.
constexpr std::int64_t kGenerationsEachLook = 24;
/// Each new ship is compared with all the others.
constexpr std::size_t kMostShips = 64;
constexpr std::uint64_t kMostTiles = 6;
constexpr std::uint32_t kMostCells = 25;
constexpr std::int64_t kLongestShip = 8;
/// Ships that fly side by side keep each other on the tiles, so now and then they are tried as one.
constexpr std::int64_t kLooksEachFleet = 8;
constexpr std::int64_t kLongestFleet = kLargestSmallSide - 4;

/// The tiles of `live` that are joined to `seed`, perhaps over a gap of one.
std::uint64_t island_of(std::uint64_t seed, std::uint64_t live, bool jumps) {
  for (std::uint64_t before = 0; before != seed;) {
    const std::uint64_t near = with_neighbours(seed) & Chunk::kOwnTiles;
    before = std::exchange(seed, (jumps ? with_neighbours(near) : near) & live);
  }
  return seed;
}

}  // namespace

bool LoneShips::step(unsigned generations) noexcept {
  age_ += generations;
  if (age_ + 2 <= last_look_ + kGenerationsEachLook) return false;
  last_look_ = age_;
  return true;
}

void LoneShips::take_off(std::span<const ChunkWork> awake, const ChunkMap& chunks,
                         std::size_t present, const Stepper& stepper) {
  const bool takes_fleets = ++looks_ % kLooksEachFleet == 0;
  for (const ChunkWork& work : awake) {
    Chunk& chunk = chunk_of(work);
    const std::uint64_t live = chunk.live_tiles(present);
    for (std::uint64_t seeds = work.tiles & live; seeds != 0 && ships_.size() < kMostShips;) {
      const ChunkWork island{&chunk, island_of(seeds & ~(seeds - 1), live, takes_fleets)};
      seeds &= ~island.tiles;
      if (count_bits(island.tiles) > kMostTiles ||
          stepper.count_cells(chunk.buffers[present].data(), island.tiles) > kMostCells)
        continue;
      seen_.clear();
      chunk.add_cells(island.tiles, present, seen_);
      const Extent extent = extent_of(seen_);
      if (std::max(extent.width(), extent.height()) >
              (takes_fleets ? kLongestFleet : kLongestShip) ||
          !chunks.is_vacant(extent.padded(kGenerationsEachLook + kTouching), present, island))
        continue;

      std::ranges::sort(seen_, reads_before);
      auto ship = as_ship(seen_, stepper.rule().table());
      if (!ship) return;  // so that lone oscillators cost only one try a look
      const auto crosses = [&](const Ship& other) {
        return paths_cross(path_of(*ship), path_of(other));
      };
      // No trace of it may stay in the other buffer, where a sleeping tile would keep it.
      if (!chunks.is_vacant(danger_zone(*ship), present, island) ||
          !chunks.is_vacant(extent.padded(kTouching), 1 - present, island) ||
          std::ranges::any_of(ships_, crosses))
        continue;
      chunk.clear(island.tiles);
      ships_.push_back(std::move(*ship));
    }
  }
}

std::optional<LoneShips::Ship> LoneShips::as_ship(Cells cells, const Rule::Table& rule) const {
  Ship ship{{}, extent_of(cells), {}, age_};
  for (Cells& phase : ship.phases) {
    phase = std::move(cells);
    const Extent extent = extent_of(phase);
    if (std::max(extent.width(), extent.height()) > kLargestSmallSide) return std::nullopt;
    ship.reach.take_in(extent);
    cells = step_small(phase, extent, rule);
    if (cells.empty()) return std::nullopt;
  }
  if (!is_same_shape(cells, ship.phases[0])) return std::nullopt;
  ship.displacement = {cells[0].x - ship.phases[0][0].x, cells[0].y - ship.phases[0][0].y};
  return ship.displacement != Cell{} ? std::optional(std::move(ship)) : std::nullopt;
}

std::optional<std::array<Cells, 2>> LoneShips::land_endangered(const ChunkMap& chunks,
                                                               std::size_t present) {
  const auto ship = std::ranges::find_if_not(
      ships_, [&](const Ship& one) { return chunks.is_vacant(danger_zone(one), present); });
  if (ship == ships_.end()) return std::nullopt;
  std::array<Cells, 2> cells;
  ship->add_cells(age_, cells[0]);
  ship->add_cells(age_ - 1, cells[1]);
  ships_.erase(ship);
  return cells;
}

void LoneShips::clear() noexcept {
  ships_.clear();
  age_ = last_look_ = looks_ = 0;
}

void LoneShips::add_cells(Cells& cells) const {
  for (const Ship& ship : ships_) ship.add_cells(age_, cells);
}

bool LoneShips::ever_touch(const Extent& box) const noexcept {
  return std::ranges::any_of(ships_, [&](const Ship& ship) {
    return paths_cross(path_of(ship), {box, {}, 1});
  });
}

std::uint64_t LoneShips::population() const noexcept {
  std::uint64_t count = 0;
  for (const Ship& ship : ships_) count += ship.phase_at(age_).size();
  return count;
}

void LoneShips::Ship::add_cells(std::int64_t age, Cells& cells) const {
  const Cell offset = offset_at(age);
  for (const Cell& cell : phase_at(age)) cells.push_back({cell.x + offset.x, cell.y + offset.y});
}

Extent LoneShips::reach_of(const Ship& ship, std::int64_t periods) const noexcept {
  Extent reach = ship.reach.moved(ship.offset_at(age_));
  reach.take_in(ship.reach.moved(ship.offset_at(age_ + periods * kPeriod)));
  return reach;
}

Extent LoneShips::danger_zone(const Ship& ship) const noexcept {
  return reach_of(ship, kGenerationsEachLook / kPeriod).padded(kGenerationsEachLook + kTouching);
}

Path LoneShips::path_of(const Ship& ship) const noexcept {
  return Path::of(reach_of(ship, 1), ship.displacement, kPeriod);
}

}  // namespace life
