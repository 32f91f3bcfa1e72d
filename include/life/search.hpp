#pragma once

#include <optional>
#include <string>

#include "life/job.hpp"

// Running Life backwards. See docs/reverse.md.
namespace life {

struct ReverseOptions {
  Integer generations = 1;
  /// How far beyond the bounding box to search, along infinite sides. Without it, one more than the
  /// generations.
  std::optional<Integer> margin = {};
  bool fewest = false;  ///< look for one with the fewest live cells
};

struct Predecessor {
  /// It has been run forwards and compared. None if it is proved that there is none.
  std::optional<Frame> frame;
  /// The margin beyond which nothing was searched. None on a finite board.
  std::optional<Integer> margin;
  /// False unless `fewest` was asked for, and no stop came before the proof.
  bool is_least = false;
};

/// A stop throws a limit error, unless `fewest` has an answer by then.
[[nodiscard]] Predecessor find_predecessor(const Frame& target, const ReverseOptions& options = {},
                                           const Resources& resources = {});

struct ReverseJob {
  Inputs inputs;
  ReverseOptions search;
  WriteOptions write;
  PictureOptions picture;
  Resources resources;
  std::optional<std::string> split = {};  ///< as in `RunJob`
};

struct ReverseResult {
  std::string input;
  Predecessor predecessor;
};

/// Prints each predecessor. False if some start has none, of which the host gets a notice.
bool run_job(const ReverseJob& job, Host& host);
void for_each_result(const ReverseJob& job, Host& host,
                     const std::function<void(const ReverseResult&)>& sink);

}  // namespace life
