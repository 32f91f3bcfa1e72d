#pragma once

#include <string>
#include <vector>

#include "life/grade.hpp"

namespace life {

/// One start of the program under test.
struct Exercise {
  std::string name;
  Size size;  ///< of the board that is given, even if the program runs on the plane
  Pattern cells;
  std::int64_t generations = 1;
};

/// What a job asks of the program, in the forms that the suite needs.
class Syllabus {
 public:
  /// Throws `Error` for a board that no program could be given.
  explicit Syllabus(const GradeJob& job);

  [[nodiscard]] const GradeJob& job() const noexcept { return job_; }
  [[nodiscard]] const std::optional<Size>& fixed_size() const noexcept { return fixed_size_; }
  /// Whether the arguments or the header hold `word`, such as `{n}`.
  [[nodiscard]] bool mentions(std::string_view word) const;
  [[nodiscard]] Frame start_of(const Exercise& exercise) const;

  /// Simple cases on square boards come first, so that an early stop still tells something.
  [[nodiscard]] std::vector<Exercise> suite() const;

 private:
  const GradeJob& job_;
  Topology topology_;
  std::optional<Size> fixed_size_;
};

}  // namespace life
