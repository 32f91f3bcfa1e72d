#pragma once

#include <vector>

#include "life/verify.hpp"
#include "verify/faulty_program.hpp"

namespace life {

/// A way to explain all that a program gave.
struct Diagnosis {
  std::vector<Mistake> mistakes;
  Rule rule;  ///< the one that the program runs
};

struct DiagnosisLimits {
  std::size_t most_mistakes;
  /// A late or transposed output shows only beside the start that the program was given.
  bool knows_starts;
};

/// The explanations with the fewest mistakes, the likeliest first. Each gives every observation.
[[nodiscard]] std::vector<Diagnosis> diagnose(std::vector<Observation> observations,
                                              const Rule& asked, const DiagnosisLimits& limits);

}  // namespace life
