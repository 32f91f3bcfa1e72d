#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

#include "base/non_copyable.hpp"

namespace life {

/// Waits a little longer each time: it spins at first, and then sleeps.
class Backoff {
 public:
  /// Returns whether it slept.
  bool wait() noexcept;

 private:
  unsigned spins_ = 0;
};

/// Threads that do one short task together, again and again.
///
/// Engines meet every few microseconds, which is less than the kernel takes to wake a thread. So a
/// member that waits spins at first, and sleeps only if the wait turns out to be long.
class Team : NonCopyable {
 public:
  /// The caller is member 0. No thread starts until the first `run`.
  explicit Team(unsigned size) : size_(size), rounds_seen_(size) { failures_.resize(size); }
  ~Team();

  [[nodiscard]] unsigned size() const noexcept { return size_; }

  /// Calls `task(member)` once for each member, and returns when all have. Rethrows a failure.
  void run(const std::function<void(unsigned)>& task);

  // Within a long task, the caller may need all to itself for a while, and may then use `run`.
  void while_others_stand_by(const std::function<void()>& work);
  /// The other members call this often.
  void stand_by_if_asked(unsigned member) {
    if (is_asking_.load(std::memory_order_acquire)) stand_by(member);
  }

 private:
  void stand_by(unsigned member);
  void begin_round(const std::function<void(unsigned)>* task) noexcept;
  void end_round() noexcept;
  /// Returns at the first round that has no task.
  void serve(unsigned member);
  void attempt(unsigned member, const std::function<void(unsigned)>& task) noexcept;

  unsigned size_;
  bool started_ = false;
  bool is_ending_ = false;
  const std::function<void(unsigned)>* task_ = nullptr;
  std::vector<std::exception_ptr> failures_;
  std::vector<std::uint32_t> rounds_seen_;  // by member
  std::atomic<bool> is_asking_{false};
  std::atomic<bool> is_abandoned_{false};  // the caller has failed, or was stopped
  std::atomic<std::uint32_t> round_{0};
  alignas(64) std::atomic<std::uint32_t> finished_{0};  // in all rounds; on a cache line of its own
  alignas(64) std::vector<std::jthread> threads_;
};

}  // namespace life
