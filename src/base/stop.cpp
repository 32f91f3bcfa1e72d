#include "base/stop.hpp"

namespace life {
namespace {

constexpr std::int64_t kWorkPerPoll = 1 << 16;

constinit thread_local const StopScope* innermost = nullptr;

}  // namespace

constinit thread_local std::int64_t work_until_poll = 0;

StopScope::StopScope(std::function<bool()> keep_going) noexcept
    : keep_going_(std::move(keep_going)), outer_(std::exchange(innermost, this)) {
  if (outer_ == nullptr) work_until_poll = kWorkPerPoll;  // so that short work is never cut
}

StopScope::~StopScope() { innermost = outer_; }

void StopScope::poll() {
  work_until_poll = kWorkPerPoll;
  const StopScope* const scope = innermost;
  if (scope == nullptr || !scope->keep_going_) return;
  const StopScope while_asking;  // the answer may come from a program that uses the library
  Stopped stopped;
  try {
    if (scope->keep_going_()) return;
  } catch (...) {
    stopped.failure = std::current_exception();
  }
  throw Stopped(stopped);
}

}  // namespace life
