#pragma once

#include <string>
#include <vector>

#include "life/grade.hpp"

namespace life {

/// One start of the program under test.
struct TestCase {
  std::string name;
  Size size;  ///< of the board that is given, even if the program runs on the plane
  Pattern cells;
  std::int64_t generations = 1;
};

/// What a job asks of a program, on one topology.
class Suite {
 public:
  /// One for each topology that would be right. Throws `Error` for a board that no program could be
  /// given. A function can be called for any number of generations.
  [[nodiscard]] static std::vector<Suite> all_for(const GradeJob& job, bool is_function = false);

  [[nodiscard]] const GradeJob& job() const noexcept { return job_; }
  [[nodiscard]] const std::optional<Size>& fixed_size() const noexcept { return fixed_size_; }
  [[nodiscard]] std::string topology_name() const { return topology_.name(); }
  /// Whether the program can be told how long to run, or be stopped after any generation.
  [[nodiscard]] bool varies_generations() const noexcept {
    return is_told_generations_ || (job_.endless && !job_.generations);
  }
  /// Whether it must get as far as a case's last generation.
  [[nodiscard]] bool knows_generations() const noexcept {
    return is_told_generations_ || job_.generations;
  }
  [[nodiscard]] Frame start_of(const TestCase& test) const;

  /// Simple cases on square boards come first, so that an early stop still tells something.
  [[nodiscard]] std::vector<TestCase> cases() const;

 private:
  Suite(const GradeJob& job, std::string_view topology, bool is_function);

  const GradeJob& job_;
  Topology topology_;
  std::optional<Size> fixed_size_;
  bool is_told_generations_;
};

/// The value of `--topology` that lets a program choose.
inline constexpr std::string_view kAnyTopology = "any";

/// Whether the arguments, the header or the typed text hold `word`, such as `{n}`.
[[nodiscard]] bool mentions(const GradeJob& job, std::string_view word);

}  // namespace life
