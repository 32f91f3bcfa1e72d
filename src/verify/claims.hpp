#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "life/analysis.hpp"
#include "life/verify.hpp"

namespace life {

struct Verdict {
  std::optional<Difference> difference;
  std::optional<std::string> corrected;  ///< the claim with true values, if it has any
};

/// Tests the `life-expect` claims of one frame.
class ClaimJudge {
 public:
  ClaimJudge(const Record& record, const VerifyOptions& options)
      : record_(record), options_(options) {}

  /// Throws `Error` for a malformed claim, and a limit error for one that could not be decided.
  [[nodiscard]] Verdict judge(const ClaimText& claim);

 private:
  const Summary& summary_at(const Integer& generation);
  const Identity& identity(const Integer& limit);
  /// None where the pattern has no such thing.
  std::optional<std::string> true_value(std::string_view key,
                                        const std::optional<Integer>& generation,
                                        const Integer& limit);

  const Record& record_;
  const VerifyOptions& options_;
  std::optional<Simulation> simulation_;
  std::set<Integer> claimed_generations_;  // that the simulation has not reached
  std::map<Integer, Summary> summaries_;
  std::optional<Identity> identity_;
  Integer identity_limit_;
};

}  // namespace life
