#pragma once

#include <vector>

#include "base/non_copyable.hpp"
#include "kernels/kernels.hpp"
#include "rules/wide_rule.hpp"

namespace life {

/// A `RangeProgram`, with the lists that it points into.
class RangePlan : NonCopyable {
 public:
  RangePlan(const CountingRule& rule, unsigned states);

  [[nodiscard]] const RangeProgram& program() const noexcept { return program_; }
  [[nodiscard]] std::size_t scratch_bytes(std::size_t width) const noexcept;

 private:
  std::array<std::vector<RangeProgram::Term>, 2> terms_;
  std::vector<RangeProgram::Interval> births_;
  std::vector<RangeProgram::Interval> survivals_;
  RangeProgram program_{};
};

}  // namespace life
