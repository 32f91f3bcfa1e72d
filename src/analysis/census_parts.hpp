#pragma once

#include "analysis/classifier.hpp"
#include "life/analysis.hpp"

// The analyses with a classifier from the caller, for batches that keep one for many starts.
namespace life {

/// Objects and their apgcodes exist only in a `life_like` rule. Throws `Error` for any other.
void require_countable(const Rule& rule);

struct CensusParts {
  static void add(Census& census, const Frame& start, const Integer& limit,
                  const Resources& resources, Classifier& classifier);
};

[[nodiscard]] std::vector<CensusObject> list_objects(const Frame& start, const Integer& limit,
                                                     const Resources& resources,
                                                     Classifier& classifier);
[[nodiscard]] Identity identify(const Frame& start, const Integer& limit,
                                const Resources& resources, Classifier& classifier);

}  // namespace life
