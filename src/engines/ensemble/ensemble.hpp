#pragma once

#include "base/non_copyable.hpp"
#include "engines/ensemble/board_words.hpp"

namespace life {

/// Runs many starts on one small board, one in each bit of the word. A board that is done gives its
/// bit to the next. The thread's token stops it.
class Ensemble : NonCopyable {
 public:
  /// How a board's run ended.
  struct End {
    std::uint64_t generations = 0;
    std::uint64_t period = 0;  ///< 0 if it did not repeat
    /// It was one of a few that went on for long, and an engine of its own will be quicker. Its
    /// board is still the start.
    bool is_left = false;
  };

  /// The most boards in a word.
  static constexpr std::size_t kMostBoards = 8 * sizeof(BoardSet);

  /// How many boards it takes to beat running each alone. None if the board is too large for that.
  [[nodiscard]] static std::optional<std::size_t> least_boards(const Topology& topology) noexcept;
  [[nodiscard]] static std::size_t bytes_for(Size size) noexcept {
    return 3 * BoardWords::bytes_for(size);
  }

  /// The rule must be `life_like`. With `own_rules`, each board has the B/S rule of its
  /// `term_bits`.
  Ensemble(const Topology& topology, Stepper stepper, std::vector<std::uint64_t> own_rules = {});

  /// `generations` has one count for all the boards, or one for each.
  std::vector<End> advance(Boards& boards, std::span<const std::uint64_t> generations);
  /// Each board stops at the first generation that repeats an earlier one, or else at the limit.
  std::vector<End> run_until_stable(Boards& boards, std::uint64_t limit);

 private:
  /// What a board is compared with on its way.
  enum class Watch {
    nothing,
    to_skip,  ///< its own past, now and then, so that it can skip whole cycles
    past,     ///< a mark that moves on by Brent's method
    start,
    partner  ///< another board that runs beside it
  };
  /// One board's way through `run`.
  struct Trip {
    std::size_t board;
    std::uint64_t most;
    End end = {};  ///< at a partner, the period is 1
  };
  class Pass;

  void run(Boards& boards, std::span<Trip> trips, Watch watch, const Boards* partners = nullptr);

  Topology topology_;
  Stepper stepper_;
  Boards rules_;
  BoardWords now_{topology_, stepper_};
  std::optional<BoardWords> other_;    // the marks, or the partners
  std::optional<BoardWords> waiting_;  // boards on their way in or out
  std::optional<BoardWords> rule_words_;
};

}  // namespace life
