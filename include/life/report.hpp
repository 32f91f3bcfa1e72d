#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "life/verify.hpp"

// The results of `check` and `diff`, as the command prints them.
namespace life {

/// Never defined. It tells release_1_0.hpp that this header is included, as those of jobs do too.
void is_newer_program(const void*);

struct CheckTotals {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t updated = 0;
  std::size_t skipped = 0;
  std::size_t errors = 0;

  void add(CheckResult::Status status) noexcept;
  [[nodiscard]] std::size_t all() const noexcept {
    return passed + failed + updated + skipped + errors;
  }
};

// Each of these ends in a line feed.
[[nodiscard]] std::string to_text(const CheckResult& result, bool colour = false);
[[nodiscard]] std::string to_text(const CheckTotals& totals);
[[nodiscard]] std::string to_json(const CheckResult& result);
[[nodiscard]] std::string to_json(const CheckTotals& totals);
/// For what `diff` returned.
[[nodiscard]] std::string to_json(const std::optional<Difference>& difference);

/// Gathers results into a JUnit XML document.
class JunitReport {
 public:
  /// The suite is named after the verb.
  explicit JunitReport(std::string verb = "check") : verb_(std::move(verb)) {}

  void add(const CheckResult& result);
  /// With the `time` that it took. The suite then has the sum.
  void add_timed(const CheckResult& result, std::optional<double> seconds);
  [[nodiscard]] std::string to_string() const;

  /// One document with a suite for each.
  [[nodiscard]] static std::string joined(const std::vector<JunitReport>& suites);

 private:
  std::string verb_;
  std::string cases_;
  CheckTotals totals_;
  std::optional<double> seconds_;
};

}  // namespace life
