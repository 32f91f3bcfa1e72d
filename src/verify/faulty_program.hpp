#pragma once

#include <cstdint>
#include <vector>

#include "life/simulation.hpp"

namespace life {

/// What another program made of one start.
class Observation {
 public:
  /// On the plane, the start's board is a box that holds all that could happen.
  Observation(const Frame& start, std::int64_t generations, const Pattern& result);

  /// For a step in the middle of a run: the board one generation before its start.
  void set_older_board(const Pattern& older);

  /// Whether one would be small enough to replay many times.
  [[nodiscard]] static bool is_affordable(const Frame& start, const Integer& generations);
  [[nodiscard]] std::int64_t updates() const noexcept { return generations_ * std::ssize(before_); }

 private:
  friend class Replay;

  Topology topology_;
  Size size_;
  std::int64_t generations_;
  Point corner_;
  std::vector<std::uint8_t> before_;
  std::vector<Cell> older_;
  std::vector<Cell> after_;
};

/// A Life program with some of the usual mistakes. By default it has none.
struct FaultyProgram {
  /// What lies beyond the board's edges.
  enum class Beyond {
    as_asked,
    wrap,
    bounded,
    plane,
    wraps_low,   ///< only the top and left edges wrap
    wraps_high,  ///< only the bottom and right edges
    wraps_across,
    wraps_down,
    flat,          ///< the rows make one array, with nothing beyond its ends
    flat_ring,     ///< and its ends join
    flat_low,      ///< and only a negative index wraps
    flat_by_rows,  ///< and the row's number wraps before the column's is added
    clamped,       ///< the nearest cell of the edge
  };
  enum Side : unsigned { kTop = 1, kLeft = 2, kBottom = 4, kRight = 8, kAllSides = 15 };
  enum class Update { at_once, in_place_by_rows, in_place_by_columns, in_place_after_first, never };
  /// What a second array that is not cleared keeps alive.
  enum class Stale { nothing, older_dead_cells, older_cells, last_cells };

  Beyond beyond = Beyond::as_asked;
  unsigned unseen_sides = 0;
  unsigned unseen_neighbours = 0;  ///< as bits of an index into `Rule::Table`
  bool swaps_bounds = false;       ///< it takes the height for the width, and the reverse
  unsigned skipped_sides = 0;
  bool skips_beyond_square = false;
  bool kills_skipped = false;  ///< or else they stay as they are
  Update update = Update::at_once;
  Stale stale = Stale::nothing;
  bool transposes = false;
  int extra_generations = 0;

  friend bool operator==(const FaultyProgram&, const FaultyProgram&) = default;
};

/// The sides of a board that a cell lies on, as bits of `FaultyProgram::Side`.
[[nodiscard]] inline unsigned sides_of(Cell cell, Size board) noexcept {
  using enum FaultyProgram::Side;
  return (cell.y == 0 ? kTop : 0U) | (cell.y == board.height - 1 ? kBottom : 0U) |
         (cell.x == 0 ? kLeft : 0U) | (cell.x == board.width - 1 ? kRight : 0U);
}

/// The part of a rule's table that a program has shown.
struct SeenOutcomes {
  Rule::Table live;
  Rule::Table dead;
};

/// The answer of a program whose only mistakes are its topology, its count of generations and its
/// axes, which an engine can give on any board and in any rule. None for other programs.
[[nodiscard]] std::optional<Pattern> replay_on_engine(const FaultyProgram& program, Frame start,
                                                      const Integer& generations,
                                                      const Resources& resources);

[[nodiscard]] bool reproduces(const FaultyProgram& program, const Rule::Table& rule,
                              const Observation& observation);
/// Adds what a single step shows of the program's rule; a longer run shows nothing. False if no
/// rule could do it.
[[nodiscard]] bool learn_outcomes(const FaultyProgram& program, const Observation& observation,
                                  SeenOutcomes& seen);

}  // namespace life
