#pragma once

#include <cstdint>
#include <functional>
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
  /// `board` says what the program is meant to do, and its topology may also be `any`. `format` and
  /// `glyphs` are those of its answers.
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

  /// Gives no board, and follows the frames that the program shows, up to `generations` of them.
  bool watch = false;
  bool endless = false;  ///< it runs on a terminal, and is ended once its answer has been read
  std::optional<std::string> typed = {};      ///< in place of the board; the last line repeats
  std::optional<std::string> file_as = {};    ///< the board is in a file of this name
  std::optional<std::string> output_as = {};  ///< the frames are read from a file of this name
  std::optional<std::string> separator = {};  ///< between the cells of the board that is given
};

/// Grades each file or folder in `folder`, with its path as `{submission}`.
struct ClassJob {
  std::string folder;
  /// `save` gets a page of feedback for each submission, and `format` may also be csv.
  GradeJob each;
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

/// Whether a program is right in each area. None where the area was not put to the test.
struct Marks {
  std::optional<bool> runs;
  std::optional<bool> rule;
  std::optional<bool> edges;
  std::optional<bool> shapes;       ///< boards that are not square
  std::optional<bool> generations;  ///< more than one

  /// The share of the tested areas that are right.
  [[nodiscard]] double score() const noexcept;
};

/// How much the frames of a watched program prove.
struct WatchEvidence {
  static constexpr unsigned kAllPairs = 18;

  std::uint64_t frames = 0;
  unsigned pairs = 0;  ///< of a cell's state and its count of live neighbours
  bool tests_edges = false;
};

struct GradeReport {
  Grade grade;
  Marks marks;
  std::vector<std::string> remarks;     ///< what else is known, and which option might help
  std::optional<std::string> topology;  ///< that it was held to, where any would do
  std::optional<WatchEvidence> evidence;
  std::vector<double> seconds;  ///< for each case
  std::string submission;

  [[nodiscard]] bool is_ok() const noexcept { return grade.totals.failed == 0; }
};

/// Gives the generation after a frame. If it throws a `std::exception`, that case fails.
using StepFunction = std::function<Pattern(const Frame&)>;

/// Calls `step` only on this thread. Of `job` it heeds the board, the generations, `tiny`, `seed`
/// and the resources.
[[nodiscard]] GradeReport grade_function(const StepFunction& step, const GradeJob& job = {});

// These are no sandbox: a program runs with the caller's rights.

/// Writes nothing to the host. Throws `Error` if the program cannot start.
[[nodiscard]] GradeReport grade_program(const GradeJob& job, Host& host);
/// The same, and it writes the reports that the job asks for.
Grade run_job(const GradeJob& job, Host& host);
/// A submission that cannot start fails, and does not stop the others.
std::vector<GradeReport> run_job(const ClassJob& job, Host& host);

/// As `life grade` prints it, in the job's format.
[[nodiscard]] std::string to_text(const GradeReport& report, const GradeJob& job = {});

}  // namespace life
