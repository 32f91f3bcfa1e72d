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
  [[nodiscard]] bool empty() const noexcept { return ships_.empty(); }
  /// Moves them on by one generation or two. True if a look is due before the next step.
  [[nodiscard]] bool step(unsigned generations) noexcept;

  // A look is `land_endangered` until it finds none, and then any number of `take_off`.
  /// Gives up one ship that the tiles' cells might reach: its cells now, and a generation ago.
  [[nodiscard]] std::optional<std::array<Cells, 2>> land_endangered(const ChunkMap& chunks,
                                                                    std::size_t present);
  /// Takes any lone ships among these awake tiles off them.
  void take_off(std::span<const ChunkWork> awake, const ChunkMap& chunks, std::size_t present,
                const Stepper& stepper);

  void clear() noexcept;
  void add_cells(Cells& cells) const;
  /// Calls `visit(cells)` for one phase of each.
  void for_each(const auto& visit) const {
    for (const Ship& ship : ships_) visit(ship.phases[0]);
  }
  [[nodiscard]] bool ever_touch(const Extent& box) const noexcept;
  [[nodiscard]] std::uint64_t population() const noexcept;

 private:
  /// That of gliders and of the standard spaceships.
  static constexpr std::int64_t kPeriod = 4;

  struct Ship {
    std::array<Cells, kPeriod> phases;  ///< from when it took off
    Extent reach;                       ///< of those
    Cell displacement;
    std::int64_t since;

    [[nodiscard]] const Cells& phase_at(std::int64_t age) const noexcept {
      return phases[static_cast<std::size_t>((age - since) % kPeriod)];
    }
    /// How far it has moved in whole periods.
    [[nodiscard]] Cell offset_at(std::int64_t age) const noexcept {
      const std::int64_t periods = (age - since) / kPeriod;
      return {periods * displacement.x, periods * displacement.y};
    }
    void add_cells(std::int64_t age, Cells& cells) const;
  };

  [[nodiscard]] std::optional<Ship> as_ship(Cells cells, const Rule::Table& rule) const;
  /// All that it covers from now until some periods later.
  [[nodiscard]] Extent reach_of(const Ship& ship, std::int64_t periods) const noexcept;
  /// All the cells that could affect it before the next look.
  [[nodiscard]] Extent danger_zone(const Ship& ship) const noexcept;
  [[nodiscard]] Path path_of(const Ship& ship) const noexcept;

  std::vector<Ship> ships_;
  Cells seen_;
  std::int64_t age_ = 0;
  std::int64_t last_look_ = 0;
  std::int64_t looks_ = 0;
};

}  // namespace life
