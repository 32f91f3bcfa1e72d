#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

#include "base/non_copyable.hpp"

namespace life {

/// Threads that do one short task together, again and again.
///
/// Engines meet every few microseconds, which is less than the kernel takes to wake a thread. So a
/// member that waits spins at first, and sleeps only if the wait turns out to be long.
class Team : NonCopyable {
 public:
  /// The caller is member 0. No thread starts until the first `run`.
  explicit Team(unsigned size) : size_(size), failures_(size) {}
  ~Team();

  [[nodiscard]] unsigned size() const noexcept { return size_; }

  /// Calls `task(member)` once for each member, and returns when all have. Rethrows a failure.
  void run(const std::function<void(unsigned)>& task);

 private:
  void serve(unsigned member);
  void attempt(unsigned member, const std::function<void(unsigned)>& task) noexcept;
  void wait_for_others(std::uint32_t finished) noexcept;

  unsigned size_;
  bool started_ = false;
  const std::function<void(unsigned)>* task_ = nullptr;  // null tells the threads to leave
  std::vector<std::exception_ptr> failures_;
  std::atomic<bool> is_abandoned_{false};  // the caller has failed, or was stopped
  std::atomic<std::uint32_t> round_{0};
  alignas(64) std::atomic<std::uint32_t> finished_{0};  // in all rounds; on a cache line of its own
  alignas(64) std::vector<std::jthread> threads_;
};

}  // namespace life
