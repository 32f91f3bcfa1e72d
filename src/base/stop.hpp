#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

#include "base/non_copyable.hpp"
#include "base/stopwatch.hpp"
#include "life/error.hpp"
#include "life/simulation.hpp"

// The one way to stop. A job hands a `StopToken` down to its threads. Long loops lie under public
// functions that take no token, such as those of `Pattern`, so each thread then has a current one:
// `stoppable` sets it, and `stop_point` asks it.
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
  explicit StopError(Place place = {})
      : Error("stopped with no answer; allow more time", std::move(place), Kind::limit) {}
};

/// Says when work must end: when its source says so, its deadline passes, or its parent stops.
class StopToken {
 public:
  /// Says whether to go on, as `Resources::keep_going` does.
  using Source = std::function<bool(const Progress&)>;

  /// Without a source it never stops.
  StopToken() = default;
  explicit StopToken(Source source) : source_(std::move(source)) {}
  /// That of this thread's innermost `StopScope`.
  [[nodiscard]] static const StopToken& current() noexcept;

  // These make children.
  [[nodiscard]] StopToken with_source(Source source) const;
  [[nodiscard]] StopToken with_deadline(std::optional<double> seconds,
                                        const Clock& clock = wall_clock) const;

  [[nodiscard]] bool stop_requested(const Progress& progress = {{}, 0, kNoEngine}) const;
  /// Whether its own deadline has passed.
  [[nodiscard]] bool is_overdue() const { return clock_ && clock_() >= deadline_; }

 private:
  Source source_;
  Clock clock_;
  double deadline_ = 0;
};

/// While it lives, its token is the thread's current one. With none, it shields the work in it.
class StopScope : NonCopyable {
 public:
  explicit StopScope(StopToken token = {}) noexcept;
  ~StopScope();

  /// Throws `Stopped` if the current token says so.
  static void poll();

 private:
  StopToken token_;
  const StopToken* outer_;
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

/// Returns `work()`, or throws `StopError` once the token stops it.
template <class Work>
auto stoppable(StopToken token, const Work& work) {
  try {
    const StopScope scope(std::move(token));
    return work();
  } catch (const Stopped& stopped) {
    if (stopped.failure) std::rethrow_exception(stopped.failure);
    throw StopError();
  }
}

/// For a public function: its caller's `keep_going`, if there is one, becomes the token.
template <class Work>
auto stoppable(const Resources& resources, const Work& work) {
  return resources.keep_going ? stoppable(StopToken(resources.keep_going), work) : work();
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
