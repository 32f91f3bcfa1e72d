#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

struct ChildLimits {
  double seconds;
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
};

/// Runs a program, with no shell, in a session of its own that is killed afterwards. Throws `Error`
/// if it cannot start.
[[nodiscard]] ChildOutcome run_child(std::vector<std::string> command, std::string_view input,
                                     const ChildLimits& limits);

}  // namespace life
