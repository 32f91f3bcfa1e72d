#pragma once

#include "apps/life-mpi/ranks.hpp"
#include "jobs/backend.hpp"

namespace life::mpi {

/// Shares out wrap and bounded boards, and batches of starts. All else runs on rank 0 alone.
class MpiBackend final : public Backend {
 public:
  explicit MpiBackend(const Ranks& ranks) : ranks_(ranks) {}

  [[nodiscard]] std::unique_ptr<RunningBoard> launch(const BoardSetup& setup) override;
  [[nodiscard]] std::optional<std::uint64_t> threads_in_all() const override {
    return ranks_.fair_threads() * static_cast<std::uint64_t>(ranks_.size());
  }
  [[nodiscard]] std::vector<std::string> share(const StartGroup& group) override;

 private:
  const Ranks& ranks_;
  // The set of band files to write next, which outlives each start as the checkpoint does.
  unsigned set_ = 0;
};

}  // namespace life::mpi
