#pragma once

#include <sys/types.h>

#include <set>
#include <thread>

#include "base/non_copyable.hpp"

namespace life::cli {

/// Ties the graded programs to this process, although each has a session of its own: they pause
/// when it does, and end when it does, even those that made themselves daemons. This changes the
/// whole process, so it belongs to the command and not to the library.
class ChildSupervisor : NonCopyable {
 public:
  ChildSupervisor();
  ~ChildSupervisor();

 private:
  void watch(const std::stop_token& stop) const;
  void pause_with_children() const;
  /// Returns all that got it.
  std::set<pid_t> signal_descendants(int signal) const;  // NOLINT(modernize-use-nodiscard)
  void end_descendants() const;

  std::set<pid_t> inherited_;  // from a shell that ran us with exec
  std::jthread thread_;
};

}  // namespace life::cli
