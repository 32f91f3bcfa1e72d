#pragma once

#include <string>

#include "life/grade.hpp"

namespace life {

/// What `life grade` prints, in the job's format.
[[nodiscard]] std::string grade_report(const Grade& grade, const GradeJob& job);

}  // namespace life
