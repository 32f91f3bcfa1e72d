#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "life/host.hpp"
#include "life/report.hpp"
#include "life/verify.hpp"

// Testing another Life program. See docs/grading.md.
namespace life {

struct GradeJob {
  /// The program and its arguments. With none, the whole suite is written to `save`.
  std::vector<std::string> command;
  /// `board` says what the program is meant to do. `format` and `glyphs` are those of its answers.
  ReadOptions read;
  /// For each case. If the program is told them through `{n}`, this is the most.
  std::optional<std::int64_t> generations;
  Format give = Format::grid;
  std::optional<std::string> glyphs;  ///< of the board that is given
  std::string header;                 ///< put above the board
  bool tiny = false;                  ///< adds boards one or two cells wide
  std::uint64_t seed = 0;
  double seconds_each = 10;
  Resources resources;

  std::optional<std::string> save;   ///< a folder for each failing input and its right answer
  std::optional<std::string> junit;  ///< the path of a report to write
  Format format = Format::text;      ///< text or json
  bool list_all = false;             ///< the text has a line for every case
  bool colour = false;
  bool junit_times = false;  ///< the report says how long each case took
};

/// The smallest start found on which the program is wrong.
struct Counterexample {
  Frame start;
  std::int64_t generations = 1;
  Pattern expected;
  Pattern actual;
};

struct Grade {
  std::vector<CheckResult> cases;  ///< those after an early stop are skipped
  CheckTotals totals;
  std::vector<Mistake> mistakes;  ///< together they give every answer that was read
  std::optional<Rule> rule;       ///< the one that the program runs, if its answers are explained
  std::optional<Counterexample> smallest;
};

/// It is no sandbox: the program runs with the caller's rights. Throws `Error` if it cannot start.
Grade run_job(const GradeJob& job, Host& host);

}  // namespace life
