#pragma once

#include <optional>
#include <set>
#include <string>

#include "io/output_file.hpp"
#include "life/job.hpp"

namespace life {

/// The numbered files of a run that gives each frame its own.
class FrameFiles {
 public:
  /// Throws `Error` unless the name has exactly one field such as `%d` or `%04d`.
  FrameFiles(const std::string& name, const Inputs& inputs);

  /// Throws `Error` if it would replace an input.
  [[nodiscard]] OutputFile& open_next();
  [[nodiscard]] OutputFile& current() { return file_.value(); }

 private:
  std::string before_;
  std::string after_;
  std::size_t digits_ = 0;
  std::size_t next_ = 0;
  std::set<std::string> inputs_;  // by `file_identity`
  std::optional<OutputFile> file_;
};

}  // namespace life
