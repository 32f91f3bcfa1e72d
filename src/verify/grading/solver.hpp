#pragma once

#include <functional>
#include <span>

#include "formats/record.hpp"
#include "verify/grading/suite.hpp"

namespace life {

/// What came of one start of a program.
struct Answer {
  std::vector<Record> boards = {};
  std::string fault = {};      ///< why there are none
  bool is_cut_off = false;     ///< we ended it, so it might have gone on
  bool prints_traces = false;  ///< it has shown several boards for some case
  bool has_hung = false;
  double seconds = 0;
  /// It draws boards for other cases, but here it ended well with at most some words.
  bool has_only_words = false;
};

/// What the grader asks for answers. It may be called from many threads. What it returns is called
/// on the grader's own thread, in the order of the cases.
using AnswerSource = std::function<std::function<Answer()>(const TestCase&)>;

// The suites are those of one job, and must outlive the source.
[[nodiscard]] AnswerSource program_solver(std::span<const Suite> suites, bool needs_own_folder);
[[nodiscard]] AnswerSource function_solver(const Suite& suite, const StepFunction& step);

}  // namespace life
