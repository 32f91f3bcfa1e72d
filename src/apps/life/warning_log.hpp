#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

/// Keeps what applies to every frame of an input from filling the screen. A note waits, so that it
/// can be said once with its count. A warning is said at once, for the first few places that get
/// it, and the rest are counted.
class WarningLog {
 public:
  explicit WarningLog(std::function<void(std::string_view)> say) : say_(std::move(say)) {}

  /// `line` is as `Warnings` words it.
  void add(const std::string& line);
  /// Says the notes that wait.
  void flush();
  /// Says how often each message came since it was last said.
  void finish();

 private:
  struct Tally {
    std::string line;  ///< the latest that was said, or the note that waits
    std::uint64_t said = 0;
    std::uint64_t unsaid = 0;
  };

  std::function<void(std::string_view)> say_;
  std::map<std::string, Tally> tallies_;  // by the message, without its line and column
  std::vector<Tally*> waiting_;
};

}  // namespace life::cli
