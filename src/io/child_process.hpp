#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

namespace life {

struct ChildLimits {
  double seconds;  ///< a time for which this process is suspended does not count
  std::size_t output_bytes;
  std::function<bool()> keep_going;  ///< asked about a hundred times a second
};

struct ChildOutcome {
  enum class End { exited, signalled, timed_out, flooded, abandoned };

  End end = End::exited;
  int code = 0;  ///< the exit code, or the signal
  std::string output;
  std::string errors;  ///< only the end of them
  bool read_input = false;
  double seconds = 0;
};

/// Runs a program, with no shell, in a session of its own that is killed afterwards. Throws `Error`
/// if it cannot start.
[[nodiscard]] ChildOutcome run_child(std::vector<std::string> command, std::string_view input,
                                     const ChildLimits& limits);

/// No program is started while the lock is held, so that none can escape a signal to them all.
[[nodiscard]] std::unique_lock<std::shared_mutex> hold_new_children();

}  // namespace life
