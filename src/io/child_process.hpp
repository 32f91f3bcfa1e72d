#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <vector>

namespace life {

struct ChildSetup {
  /// What the program finds on a terminal, rather than on a pipe.
  enum class Terminal { nothing, output, input_and_output };

  std::vector<std::string> command;
  std::string input;
  std::string repeated_input = {};  ///< is given again whenever all has been read
  Terminal terminal = Terminal::nothing;
  std::string folder = {};  ///< in which it runs, if not in ours
};

struct ChildOutcome {
  enum class End { exited, signalled, timed_out, flooded, had_enough };

  End end = End::exited;
  int code = 0;  ///< the exit code, or the signal
  std::string output;
  std::string errors;  ///< only the end of them
  bool read_input = false;
  double seconds = 0;
};

/// The function is asked about a hundred times a second.
struct ChildLimits {
  double seconds;  ///< a time for which this process is suspended does not count
  std::size_t output_bytes;

  std::function<bool(const ChildOutcome& so_far)> has_enough = {};
};

/// Runs a program, with no shell, in a session of its own that is killed afterwards. Throws `Error`
/// if it cannot start. It heeds the current stop token.
[[nodiscard]] ChildOutcome run_child(ChildSetup setup, const ChildLimits& limits);

/// No program is started while the lock is held, so that none can escape a signal to them all.
[[nodiscard]] std::unique_lock<std::shared_mutex> hold_new_children();

}  // namespace life
