#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "life/error.hpp"
#include "life/geometry.hpp"

namespace life {

/// The lines at the top of a checkpoint, by name.
using CheckpointFields = std::map<std::string, std::string, std::less<>>;

/// All that a checkpoint says of a job, apart from its cells.
struct SavedState {
  /// What the spool holds.
  struct Output {
    std::string style;  ///< all that decides the bytes, so that they are never continued in another
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    bool first_had_seed = false;
  };
  /// How far the start in hand has come.
  struct Position {
    Integer generation;
    Integer next;  ///< no frame before this one is still to be printed
    Integer last;
    Integer period;  ///< that `--until-stable` found, or 0
  };
  /// For a board that is saved as a file for each band.
  struct Bands {
    std::int64_t count = 0;
    std::int64_t height = 0;
    unsigned set = 0;
  };

  std::string job;             ///< a hash of the options and of the starts so far
  std::uint64_t finished = 0;  ///< starts
  std::optional<Error::Kind> failure;
  std::optional<Output> output;
  std::optional<Position> position;  ///< none between two starts
  std::optional<Bands> bands;
  std::uint64_t given_up = 0;           ///< starts whose own time ran out
  std::set<std::uint64_t> unread = {};  ///< the steps of `Starts` in which that happened
  std::string payload = {};             ///< to be saved, if that is not cells

  [[nodiscard]] static SavedState from(const CheckpointFields& fields);
  [[nodiscard]] CheckpointFields fields() const;
};

}  // namespace life
