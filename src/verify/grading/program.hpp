#pragma once

#include "formats/parse_context.hpp"
#include "io/child_process.hpp"
#include "verify/grading/suite.hpp"

// The program under test: how it is started, when it is ended, and how its output is read.
namespace life {

/// Whether the frames so far will do. `is_quiet` says that no more seem to be coming.
using HasEnough = std::function<bool(const std::string& frames, bool is_quiet)>;

struct ProgramRun : ChildOutcome {
  std::string frames;     ///< its output, or the file that stands for that
  bool is_quiet = false;  ///< it had printed nothing for a while when it ended
  bool asks = false;      ///< its output ends in what seems to be a prompt

  /// Whether we ended it, so that its last frame may be unfinished.
  [[nodiscard]] bool is_cut_off() const noexcept {
    return end != End::exited && end != End::signalled;
  }
  [[nodiscard]] bool has_crashed() const noexcept {
    return end == End::signalled || (end == End::exited && code != 0);
  }
};

/// Starts the program once. `suite` is null if it is only watched. May be called from many threads.
[[nodiscard]] ProgramRun run_program(const GradeJob& job, const Suite* suite, const TestCase& test,
                                     bool needs_own_folder, const HasEnough& has_enough);

/// Such as `; it last said: IndexError`. Empty if it said nothing.
[[nodiscard]] std::string last_words(const ChildOutcome& outcome);
/// For a run that gave nothing to judge: what happened, and which option might help.
[[nodiscard]] std::string describe_failure(const ProgramRun& run, const GradeJob& job,
                                           const std::string& reading_fault);

/// At most `most` boards. Output that was cut off may end in anything, but other faults throw.
[[nodiscard]] std::vector<Record> read_boards(std::string output, const ReadOptions& options,
                                              Judge judge, bool is_cut_off,
                                              std::size_t most = SIZE_MAX);

}  // namespace life
