#pragma once

#include "apps/life-mpi/ranks.hpp"
#include "apps/life/backend.hpp"

namespace life::mpi {

/// Shares out wrap and bounded boards, and soups to count. All else runs on rank 0 alone.
class MpiBackend final : public cli::Backend {
 public:
  explicit MpiBackend(const Ranks& ranks) : ranks_(ranks) {}

  [[nodiscard]] std::unique_ptr<cli::Universe> launch(const cli::UniverseSetup& launch) override;
  void take_census(cli::Starts& starts, const Integer& limit, cli::BatchRunner& work,
                   cli::Console& console,
                   const std::function<void(const cli::CensusPart&)>& counted) override;

 private:
  const Ranks& ranks_;
  unsigned set_ =
      0;  // of band files to write next, which outlives each start as the checkpoint does
};

}  // namespace life::mpi
