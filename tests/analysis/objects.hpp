#pragma once

#include <map>
#include "life/analysis.hpp"
#include "life/read.hpp"

namespace life::test {

using Kind = Identity::Kind;
using Counts = std::map<std::string, long>;

inline Pattern cells_of(const std::string& input) { return read(input).pattern; }

inline Counts count(const Frame& start) {
  Census census;
  census.add(start);
  Counts counts;
  for (const Census::Entry& entry : census.entries())
    counts[entry.name.empty() ? entry.apgcode : entry.name] = entry.count.get_si();
  return counts;
}

/// 2^doublings copies each way.
inline Pattern field_of(Pattern cells, int pitch, int doublings) {
  for (int side = pitch; doublings-- > 0; side *= 2) {
    cells = cells | cells.moved({side, 0});
    cells = cells | cells.moved({0, side});
  }
  return cells;
}

}  // namespace life::test
