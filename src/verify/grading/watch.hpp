#pragma once

#include "life/grade.hpp"

namespace life {

/// Runs the program once, with no board, and checks that each frame follows from the one before.
[[nodiscard]] GradeReport watch_program(const GradeJob& job, bool needs_own_folder);

}  // namespace life
