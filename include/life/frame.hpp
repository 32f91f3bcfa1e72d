#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/geometry.hpp"
#include "life/pattern.hpp"
#include "life/rule.hpp"
#include "life/topology.hpp"

namespace life {

/// What a pattern file says about itself. The bytes are kept as they were read.
struct Notes {
  std::string name;
  std::string author;
  std::vector<std::string> comments;

  friend bool operator==(const Notes&, const Notes&) = default;
};

/// One moment of one run: all that is needed to print it or to go on from it.
struct Frame {
  Pattern pattern;
  Rule rule;
  Topology topology;
  Integer generation;
  std::optional<std::uint64_t> seed;  ///< of the soup that it grew from
  std::optional<Integer> period;      ///< when it is known to repeat an earlier generation
  Notes notes;
};

}  // namespace life
