#pragma once

#include "apps/life-mpi/ranks.hpp"
#include "jobs/backend.hpp"

namespace life::mpi {

/// Shares out wrap and bounded boards, and soups to count. All else runs on rank 0 alone.
class MpiBackend final : public Backend {
 public:
  explicit MpiBackend(const Ranks& ranks) : ranks_(ranks) {}

  [[nodiscard]] std::unique_ptr<Universe> launch(const UniverseSetup& setup) override;
  void take_census(const CensusSetup& setup,
                   const std::function<void(const CensusPart&)>& counted) override;

 private:
  const Ranks& ranks_;
  // The set of band files to write next, which outlives each start as the checkpoint does.
  unsigned set_ = 0;
};

}  // namespace life::mpi
