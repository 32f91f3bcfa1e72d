#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engines/sparse/chunk_map.hpp"
#include "pattern/paths.hpp"

namespace life {

/// Small ships that have been taken off the tiles, and are moved by arithmetic instead. In a soup,
/// gliders that have flown off would otherwise take half of all the visits.
///
/// A ship stays off only while light from the cells on the tiles cannot reach it before the next
/// look, and only if its path crosses that of no other. So leaving it out never changes a cell.
class LoneShips {
 public:
  /// Steps of two generations from one look to the next.
  static constexpr std::uint64_t kStepsEachLook = 12;

  [[nodiscard]] bool empty() const noexcept { return ships_.empty(); }
  /// Moves them on by two generations.
  void step() noexcept { age_ += 2; }

  /// Takes any lone ships among these awake tiles off them.
  void take_off(std::span<const ChunkWork> awake, const ChunkMap& chunks, std::size_t present,
                const Stepper& stepper);
  /// Gives up one ship that the tiles' cells might reach, and returns its cells.
  [[nodiscard]] std::optional<Cells> land_endangered(const ChunkMap& chunks, std::size_t present);
  [[nodiscard]] Cells land_all();

  [[nodiscard]] Cells cells() const;
  [[nodiscard]] std::uint64_t population() const noexcept;

 private:
  /// That of gliders and of the standard spaceships.
  static constexpr std::int64_t kPeriod = 4;

  struct Ship {
    std::array<Cells, 2> phases;  ///< when it took off, and two generations later
    Extent reach;                 ///< in the period that began then
    Cell displacement;
    std::int64_t since;
  };

  [[nodiscard]] std::optional<Ship> as_ship(Cells cells, const Rule::Table& rule) const;
  [[nodiscard]] const Cells& phase_of(const Ship& ship) const noexcept;
  /// How far it has moved in whole periods.
  [[nodiscard]] Cell offset_of(const Ship& ship) const noexcept;
  void add_cells(const Ship& ship, Cells& cells) const;
  /// All the cells that could affect it before the next look.
  [[nodiscard]] Extent danger_zone(const Ship& ship) const noexcept;
  [[nodiscard]] Path path_of(const Ship& ship) const noexcept;

  std::vector<Ship> ships_;
  std::int64_t age_ = 0;
};

}  // namespace life
