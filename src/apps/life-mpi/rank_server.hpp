#pragma once

#include <optional>

#include "apps/life-mpi/band.hpp"
#include "apps/life-mpi/ranks.hpp"
#include "apps/life/arguments.hpp"
#include "life/simulation.hpp"

namespace life::mpi {

/// What one rank does when asked. A request's first part names the method, which gets the rest.
class RankServer {
 public:
  RankServer(const Ranks& ranks, cli::Arguments arguments)
      : ranks_(ranks), arguments_(std::move(arguments)) {}

  Message handle(const Message& request);

 private:
  [[nodiscard]] Resources resources() const;

  /// Rule and board, bands; then `soup` with its seed and offset, `cells` with rows, or
  /// `checkpoint`.
  Message load(const Message& request);
  /// Generations.
  void advance(const Message& request);
  /// The box whose cells are wanted, or nothing. Replies with population, box, hash and rows.
  Message report(const Message& request);
  /// Path, set, job, generation, finished starts.
  void save(const Message& request);
  /// First index, count, limit. Replies with the census.
  [[nodiscard]] Message count(const Message& request) const;

  const Ranks& ranks_;
  cli::Arguments arguments_;
  std::optional<Band> own_band_;  // none on a rank that the board has no rows for
};

[[nodiscard]] std::string to_row_bytes(const Pattern& cells);

}  // namespace life::mpi
