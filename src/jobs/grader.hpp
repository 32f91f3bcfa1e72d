#pragma once

#include "jobs/job_control.hpp"
#include "verify/grading/solver.hpp"

namespace life {

/// Asks the solver for every case of the suite, shrinks a failure, and names the mistakes. Among
/// several suites it takes the one that fits best. With `is_in_class`, one hang ends it.
[[nodiscard]] GradeReport grade_answers(const AnswerSource& ask, std::span<const Suite> suites,
                                        bool is_in_class);

/// `grade_program`, for one program or for a submission, which gets a folder of its own.
[[nodiscard]] GradeReport grade_command(const GradeJob& job, bool is_in_class);
/// Programs that never end are likely to sleep, so more of them can run at once.
[[nodiscard]] Resources batch_resources(const GradeJob& job);
/// Throws `Error` if no program could be graded so.
void require_gradable(const GradeJob& job);
[[nodiscard]] JunitReport junit_of(const GradeReport& report, const std::string& name,
                                   const GradeJob& job);

}  // namespace life
