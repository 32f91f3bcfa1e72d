#pragma once

#include <cereal/types/variant.hpp>

#include "jobs/serialization.hpp"

// What rank 0 asks of the ranks, and what they answer.
namespace life::mpi {

/// Take up a band of a board. Its cells come from the soup, the checkpoint, or else `cells`.
struct Load {
  using Reply = std::uint64_t;  ///< its memory
  std::string rule_and_board;
  int bands = 0;
  std::optional<Soup> soup;
  Cell soup_corner;
  std::string checkpoint;
  Pattern cells;
  void serialize(auto& archive) {
    archive(rule_and_board, bands, soup, soup_corner, checkpoint, cells);
  }
};

struct Advance {
  using Reply = std::monostate;
  std::int64_t generations = 0;
  void serialize(auto& archive) { archive(generations); }
};

/// Add up the band, and send its cells that lie in `shown`.
struct Report {
  struct Reply {
    Integer population;
    std::optional<Box> bounds;
    std::uint64_t hash = 0;
    std::vector<Pattern> strips;
    void serialize(auto& archive) { archive(population, bounds, hash, strips); }
  };
  std::optional<Box> shown;
  void serialize(auto& archive) { archive(shown); }
};

struct Save {
  using Reply = std::monostate;
  std::string path;
  unsigned set = 0;
  std::string job;
  std::uint64_t finished = 0;
  Integer generation;
  void serialize(auto& archive) { archive(path, set, job, finished, generation); }
};

/// Run the job's verb on some starts.
struct Compute {
  using Reply = std::string;  ///< their packed outcomes
  StartGroup starts;
  void serialize(auto& archive) { archive(starts); }
};

using Request = std::variant<Load, Advance, Report, Save, Compute>;

}  // namespace life::mpi
