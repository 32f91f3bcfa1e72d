#pragma once

#include <optional>

#include "apps/life-mpi/band.hpp"
#include "apps/life-mpi/ranks.hpp"
#include "apps/life/options.hpp"
#include "jobs/backend.hpp"

namespace life::mpi {

/// What one rank does when asked.
class RankServer {
 public:
  RankServer(const Ranks& ranks, cli::Options options)
      : ranks_(ranks), options_(std::move(options)) {}

  std::string handle(const Request& request);

 private:
  [[nodiscard]] Resources resources() const;

  Load::Reply answer(const Load& request);
  Advance::Reply answer(const Advance& request);
  Report::Reply answer(const Report& request);
  Save::Reply answer(const Save& request);
  Compute::Reply answer(const Compute& request);

  const Ranks& ranks_;
  cli::Options options_;
  RemoteWork work_;
  std::optional<Band> band_;  // none on a rank that the board has no rows for
};

// Cells on their way between ranks.
}  // namespace life::mpi
