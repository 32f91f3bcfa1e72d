#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/error.hpp"
#include "life/read.hpp"
#include "life/simulation.hpp"

namespace life {

/// The first thing that is wrong in a file, or a claim that does not hold.
struct Difference {
  Place place;
  std::string message;
  std::optional<Integer> generation;
  std::optional<Point> cell;       ///< the first wrong one, in reading order
  std::string cause;               ///< what that cell's neighbourhood was a generation earlier
  std::vector<std::string> hints;  ///< usual mistakes that would give exactly this output
  std::string grids;               ///< both sides around the cell, as lines of text

  /// As `life diff` prints it.
  [[nodiscard]] std::string to_string() const;
};

/// One of the usual faults of a Life program.
struct Mistake {
  std::string code;  ///< such as `half-wrap`; docs/grading.md lists them
  std::string text;
};

struct VerifyOptions {
  ReadOptions read;
  Resources resources;
  bool ignore_position = false;  ///< for `diff`
  bool update = false;           ///< for `check`: rewrite what is wrong
  /// For `check`: every run must begin with this frame, or with its next generation.
  std::optional<Frame> start = {};
};

/// Compares two inputs frame by frame. None if they are the same. Throws `Error` on bad input.
[[nodiscard]] std::optional<Difference> diff(const std::string& expected, const std::string& actual,
                                             const VerifyOptions& options = {});

struct CheckResult {
  enum class Status { passed, failed, updated, skipped, error };

  std::string input;
  Status status = Status::passed;
  std::uint64_t frames = 0;  ///< that were checked, which a start is not
  std::uint64_t claims = 0;
  std::vector<Difference> differences;
  std::optional<Error> error;
  /// Why a file in a folder was skipped. None for documents and source code.
  std::optional<Error> skip_reason = {};
};

/// Verifies a golden file, or the claims in a pattern file. Bad input is a result, not an
/// exception.
[[nodiscard]] CheckResult check(const std::string& input, const VerifyOptions& options = {});

}  // namespace life

#if defined(LIFE_API_VERSION) && LIFE_API_VERSION == 100
#include "life/release_1_0.hpp"

namespace life::release_1_0 {
template <>
inline constexpr auto kMembers<CheckResult> = std::tuple(&CheckResult::input, &CheckResult::status,
                                                         &CheckResult::frames, &CheckResult::claims,
                                                         &CheckResult::differences,
                                                         &CheckResult::error);
}  // namespace life::release_1_0
#endif
