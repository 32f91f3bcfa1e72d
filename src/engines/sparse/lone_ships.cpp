#include "engines/sparse/lone_ships.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

constexpr std::int64_t kGenerationsEachLook = 2 * LoneShips::kStepsEachLook;
/// Each new ship is compared with all the others.
constexpr std::size_t kMostShips = 64;
constexpr std::uint64_t kMostTiles = 4;
constexpr std::uint32_t kMostCells = 20;
constexpr std::int64_t kLongestShip = 8;

/// The tiles of `live` that are joined to `seed`.
std::uint64_t island_of(std::uint64_t seed, std::uint64_t live) {
  for (std::uint64_t before = 0; before != seed;)
    before = std::exchange(seed, with_neighbours(seed) & live);
  return seed;
}

}  // namespace

void LoneShips::take_off(std::span<const ChunkWork> awake, const ChunkMap& chunks,
                         std::size_t present, const Stepper& stepper) {
  for (const ChunkWork& work : awake) {
    Chunk& chunk = chunk_of(work);
    const std::uint64_t live = chunk.live_tiles(present);
    for (std::uint64_t seeds = work.tiles & live; seeds != 0 && ships_.size() < kMostShips;) {
      const ChunkWork island{&chunk, island_of(seeds & ~(seeds - 1), live)};
      seeds &= ~island.tiles;
      if (count_bits(island.tiles) > kMostTiles ||
          stepper.count_cells(chunk.buffers[present].data(), island.tiles) > kMostCells)
        continue;
      Cells cells = chunk.cells_in(island.tiles, present);
      const Extent extent = extent_of(cells);
      if (std::max(extent.width(), extent.height()) > kLongestShip ||
          !chunks.is_vacant(extent.padded(kGenerationsEachLook + kTouching), present, island))
        continue;

      auto ship = as_ship(std::move(cells), stepper.rule().table());
      if (!ship) return;  // so that lone oscillators cost only one try a look
      const auto crosses = [&](const Ship& other) {
        return paths_cross(path_of(*ship), path_of(other));
      };
      if (!chunks.is_vacant(danger_zone(*ship), present, island) ||
          std::ranges::any_of(ships_, crosses))
        continue;
      chunk.clear(island.tiles);
      ships_.push_back(std::move(*ship));
    }
  }
}

std::optional<LoneShips::Ship> LoneShips::as_ship(Cells cells, const Rule::Table& rule) const {
  Ship ship{{cells, {}}, extent_of(cells), {}, age_};
  for (std::int64_t generation = 0; generation < kPeriod; ++generation) {
    if (generation == 2) ship.phases[1] = cells;
    const Extent extent = extent_of(cells);
    ship.reach.take_in(extent);
    cells = step_small(cells, extent, rule);
    if (cells.empty()) return std::nullopt;
  }
  if (!is_same_shape(cells, ship.phases[0])) return std::nullopt;
  ship.displacement = {cells[0].x - ship.phases[0][0].x, cells[0].y - ship.phases[0][0].y};
  return ship.displacement != Cell{} ? std::optional(std::move(ship)) : std::nullopt;
}

std::optional<Cells> LoneShips::land_endangered(const ChunkMap& chunks, std::size_t present) {
  const auto ship = std::ranges::find_if_not(
      ships_, [&](const Ship& one) { return chunks.is_vacant(danger_zone(one), present); });
  if (ship == ships_.end()) return std::nullopt;
  Cells cells;
  add_cells(*ship, cells);
  ships_.erase(ship);
  return cells;
}

Cells LoneShips::land_all() {
  Cells all = cells();
  ships_.clear();
  return all;
}

Cells LoneShips::cells() const {
  Cells cells;
  cells.reserve(population());
  for (const Ship& ship : ships_) add_cells(ship, cells);
  return cells;
}

std::uint64_t LoneShips::population() const noexcept {
  std::uint64_t count = 0;
  for (const Ship& ship : ships_) count += phase_of(ship).size();
  return count;
}

const Cells& LoneShips::phase_of(const Ship& ship) const noexcept {
  return ship.phases[(age_ - ship.since) % kPeriod == 0 ? 0 : 1];
}

Cell LoneShips::offset_of(const Ship& ship) const noexcept {
  const std::int64_t periods = (age_ - ship.since) / kPeriod;
  return {periods * ship.displacement.x, periods * ship.displacement.y};
}

void LoneShips::add_cells(const Ship& ship, Cells& cells) const {
  const Cell offset = offset_of(ship);
  for (const Cell& cell : phase_of(ship)) cells.push_back({cell.x + offset.x, cell.y + offset.y});
}

// Looks are a whole number of periods apart, so at each of them every ship is in its first phase.
static_assert(kGenerationsEachLook % 4 == 0);

Extent LoneShips::danger_zone(const Ship& ship) const noexcept {
  constexpr std::int64_t kPeriods = kGenerationsEachLook / kPeriod;
  Extent zone = ship.reach.moved(offset_of(ship));
  zone.take_in(zone.moved({kPeriods * ship.displacement.x, kPeriods * ship.displacement.y}));
  return zone.padded(kGenerationsEachLook + kTouching);
}

Path LoneShips::path_of(const Ship& ship) const noexcept {
  return Path::of(ship.reach.moved(offset_of(ship)), ship.displacement, kPeriod);
}

}  // namespace life
