#pragma once

#include "io/output_file.hpp"
#include "life/host.hpp"
#include "verify/check.hpp"

namespace life {

/// A job's JUnit report, if it has one. It is opened first, so that a bad path costs no work.
class JunitFile {
 public:
  JunitFile(const std::optional<std::string>& path, Host& host) {
    if (!path) return;
    refuse_golden_file(*path);
    host.remove_on_exit(file_.emplace(*path).unfinished_path());
  }

  void write(const std::function<std::string()>& report) {
    if (!file_) return;
    file_->write(report());
    file_->commit();
  }

 private:
  std::optional<OutputFile> file_;
};

}  // namespace life
