#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

#include "life/error.hpp"
#include "life/simulation.hpp"

// How a long loop hears that it must stop.
//
// Such loops lie under public functions that take no `Resources`, such as those of `Pattern`. So
// the question belongs to the thread: `stoppable` sets it, and `stop_point` asks it.
namespace life {

/// `Progress::engine` for work that is no engine's.
inline constexpr std::string_view kNoEngine = "none";

/// Thrown by a stop point. It is no `std::exception`, so that code which tries something and
/// catches its failure cannot take a stop for an answer.
struct Stopped {
  std::exception_ptr failure;  ///< if the question itself failed, as when the output did
};

/// What `stoppable` makes of a stop.
class StopError : public Error {
 public:
  StopError() : Error("stopped with no answer; allow more time", {}, Kind::limit) {}
};

/// While it lives, this thread's stop points ask `keep_going`. Without one they never stop.
class StopScope {
 public:
  explicit StopScope(std::function<bool()> keep_going = {}) noexcept;
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope();

  /// Throws `Stopped` if the innermost scope says so.
  static void poll();

 private:
  std::function<bool()> keep_going_;
  const StopScope* outer_;
};

/// Counts down the work until a stop point next asks.
extern constinit thread_local std::int64_t work_until_poll;

/// `work` is what was done since the last one, in units of about ten nanoseconds. Whatever the
/// caller was changing must be fit to be destroyed.
template <class Count = int>
void stop_point(Count work = 1) {
  work_until_poll -= static_cast<std::int64_t>(work);
  if (work_until_poll < 0) [[unlikely]]
    StopScope::poll();
}

/// Returns `work()`, or throws `StopError` once `keep_going` says no at a stop point.
template <class Work>
auto stoppable(const std::function<bool(const Progress&)>& keep_going, const Work& work) {
  if (!keep_going) return work();
  try {
    const StopScope scope([&keep_going] { return keep_going({0, 0, kNoEngine}); });
    return work();
  } catch (const Stopped& stopped) {
    if (stopped.failure) std::rethrow_exception(stopped.failure);
    throw StopError();
  }
}

/// `std::ranges::sort`, for a range that may be vast.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void stoppable_sort(Range& range, Less less = {}, Key key = {}) {
  constexpr std::size_t kQuick = 1 << 16;
  stop_point(range.size());
  const auto is_less = [&](const auto& a, const auto& b) {
    return less(std::invoke(key, a), std::invoke(key, b));
  };
  if (range.size() < kQuick) return std::sort(range.begin(), range.end(), is_less);
  std::sort(range.begin(), range.end(), [&](const auto& a, const auto& b) {
    stop_point();
    return is_less(a, b);
  });
}

}  // namespace life
