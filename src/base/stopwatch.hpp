#pragma once

#include <chrono>
#include <ctime>
#include <functional>
#include <utility>

namespace life {

/// Gives seconds since any fixed moment. Tests put in one of their own.
using Clock = std::function<double()>;

[[nodiscard]] inline double wall_clock() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Stands still while this thread waits, as for a slow pipe.
[[nodiscard]] inline double thread_clock() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

class Stopwatch {
 public:
  Stopwatch() : Stopwatch(wall_clock) {}
  explicit Stopwatch(Clock clock) : clock_(std::move(clock)), start_(clock_()) {}

  [[nodiscard]] double seconds() const { return clock_() - start_; }

 private:
  Clock clock_;
  double start_;
};

}  // namespace life
