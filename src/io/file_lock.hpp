#pragma once

#include <string>

#include "base/non_copyable.hpp"
#include "io/descriptor.hpp"

namespace life {

/// Keeps other processes from a path that may not exist yet, and whose file is replaced again and
/// again. So the lock is on a hidden file beside it. The kernel frees it however the process ends.
class FileLock : NonCopyable {
 public:
  enum class State { held, held_by_another, unsupported };

  /// Throws `WriteError` if the hidden file cannot be made.
  explicit FileLock(const std::string& path);
  ~FileLock();

  [[nodiscard]] State state() const noexcept { return state_; }
  [[nodiscard]] const std::string& hidden_path() const noexcept { return hidden_path_; }

 private:
  std::string hidden_path_;
  Descriptor file_;
  State state_ = State::held_by_another;
};

}  // namespace life
