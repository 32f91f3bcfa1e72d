#pragma once

#include <cstdint>

#include <string_view>

#include "life/rule.hpp"

// The ranges that a job's starts can be swept over.
namespace life {

/// Every B/S rule that has all the conditions of one, and none that another lacks. They are in the
/// order of binary numbers, whose digits from the lowest up are S0 to S8 and then B0 to B8.
class RuleRange {
 public:
  /// Throws `Error` unless both are B/S rules, and `most` has all the conditions of `least`.
  RuleRange(const Rule& least, const Rule& most);

  [[nodiscard]] std::uint64_t size() const noexcept;
  [[nodiscard]] Rule at(std::uint64_t index) const;

 private:
  unsigned least_;
  unsigned free_;
};

/// Densities in exact decimal steps.
class DensityRange {
 public:
  /// From `A..B:STEP`, such as `0.1..0.9:0.05`. Throws `Error`.
  [[nodiscard]] static DensityRange parse(std::string_view text);

  [[nodiscard]] std::uint64_t size() const noexcept { return count_; }
  [[nodiscard]] double at(std::uint64_t index) const noexcept;

 private:
  DensityRange() = default;

  // In billionths.
  std::uint64_t first_ = 0;
  std::uint64_t step_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace life
