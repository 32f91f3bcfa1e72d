#pragma once

#include "formats/parse_context.hpp"
#include "verify/faulty_program.hpp"

// The frames of a program that made its own start, on each board that it could be running on.
namespace life {

/// From one frame to the next.
struct WatchedStep {
  Pattern before;
  Pattern after;
  Pattern expected;
  std::int64_t generations;
  std::int64_t number;  ///< of the later frame, from 0
};

/// One way to take the frames.
struct WatchedRun {
  Topology topology;           ///< the steps are in its coordinates
  std::optional<Size> window;  ///< what is shown of the plane
  bool is_board_guessed = false;
  std::vector<WatchedStep> steps;

  [[nodiscard]] const WatchedStep* first_wrong_step() const;
  [[nodiscard]] Integer wrong_cells() const;
  [[nodiscard]] std::vector<Observation> observations(const Rule& rule) const;
  /// Whether only the outermost cells are wrong, and live cells just out of sight would explain
  /// them.
  [[nodiscard]] bool could_be_window(const Rule& rule) const;
  [[nodiscard]] bool tests_edges(const Rule& rule) const;
  /// How many pairs of a cell's state and its count of live neighbours the steps begin with.
  [[nodiscard]] unsigned pairs_seen() const;
};

/// One tall drawing, cut into the frames that best follow the rule. Other boards stay as they are.
[[nodiscard]] std::vector<Record> split_tall_drawing(std::vector<Record> boards, const Rule& rule);
/// The likeliest first. `topology` is as `--topology` takes it. None without two frames.
[[nodiscard]] std::vector<WatchedRun> possible_runs(std::span<const Record> boards,
                                                    const Rule& rule, const std::string& topology,
                                                    const std::optional<Size>& size);
/// Favours the reading whose frames follow the rule, or at least some rule.
[[nodiscard]] Judge judge_of_watched_frames(const Rule& rule);

}  // namespace life
