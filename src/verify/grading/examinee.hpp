#pragma once

#include <atomic>
#include <filesystem>

#include "io/child_process.hpp"
#include "verify/grading/suite.hpp"

namespace life {

/// The program under test: how it is given a board, and how it is started.
class Examinee {
 public:
  explicit Examinee(const Syllabus& syllabus);
  Examinee(const Examinee&) = delete;
  Examinee& operator=(const Examinee&) = delete;
  ~Examinee();

  /// May be called from many threads.
  [[nodiscard]] ChildOutcome run(const Exercise& exercise,
                                 const std::function<bool()>& keep_going) const;
  /// Why there is no answer to judge, if there is none.
  [[nodiscard]] std::optional<std::string> breakdown(const ChildOutcome& outcome) const;
  /// Writes `NAME.input.EXT` and `NAME.expected.EXT`.
  void save(const Exercise& exercise, const std::filesystem::path& folder) const;

 private:
  [[nodiscard]] std::string written(const Frame& frame, Size size) const;
  [[nodiscard]] std::string input_of(const Exercise& exercise, const std::string& file) const;
  [[nodiscard]] std::string_view extension() const;

  const Syllabus& syllabus_;
  const GradeJob& job_;
  std::filesystem::path scratch_;  // for {file}
  mutable std::atomic<unsigned> starts_{0};
};

}  // namespace life
