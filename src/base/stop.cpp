#include "base/stop.hpp"

namespace life {
namespace {

constexpr std::int64_t kWorkPerPoll = 1 << 16;

constinit thread_local const StopToken* innermost = nullptr;

}  // namespace

constinit thread_local std::int64_t work_until_poll = 0;

const StopToken& StopToken::current() noexcept {
  static const StopToken never;
  return innermost == nullptr ? never : *innermost;
}

StopToken StopToken::with_source(Source source) const {
  return StopToken([parent = *this, source = std::move(source)](const Progress& progress) {
    return !parent.stop_requested(progress) && (!source || source(progress));
  });
}

StopToken StopToken::with_deadline(std::optional<double> seconds, const Clock& clock) const {
  if (!seconds) return *this;
  StopToken child = with_source({});
  child.clock_ = clock;
  child.deadline_ = clock() + *seconds;
  return child;
}

bool StopToken::stop_requested(const Progress& progress) const {
  const StopScope while_asking;  // the answer may come from a program that uses the library
  return (source_ && !source_(progress)) || is_overdue();
}

StopScope::StopScope(StopToken token) noexcept
    : token_(std::move(token)), outer_(std::exchange(innermost, &token_)) {
  if (outer_ == nullptr) work_until_poll = kWorkPerPoll;  // so that short work is never cut
}

StopScope::~StopScope() { innermost = outer_; }

void StopScope::poll() {
  work_until_poll = kWorkPerPoll;
  Stopped stopped;
  try {
    if (innermost == nullptr || !innermost->stop_requested()) return;
  } catch (...) {
    stopped.failure = std::current_exception();
  }
  throw Stopped(stopped);
}

}  // namespace life
