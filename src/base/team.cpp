#include "base/team.hpp"

#include <pthread.h>
#include <sched.h>

#include <chrono>
#include <system_error>
#include <utility>

#include "base/stop.hpp"

namespace life {
namespace {

void relax() noexcept {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
}

/// Linux may start a thread on its maker's core, and take milliseconds to see that both are busy.
void move_off_this_core(std::jthread& thread) noexcept {
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<std::size_t>(here), &others);
  if (pthread_setaffinity_np(thread.native_handle(), sizeof others, &others) == 0)
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
}

/// False if the wait turns out to be long.
bool spin_for(const std::atomic<std::uint32_t>& counter, std::uint32_t target) {
  constexpr int kSpinsPerYield = 512;
  constexpr std::chrono::milliseconds kLongWait{2};
  const auto start = std::chrono::steady_clock::now();
  do {
    for (int spin = 0; spin < kSpinsPerYield; ++spin) {
      if (counter.load(std::memory_order_acquire) == target) return true;
      relax();
    }
    std::this_thread::yield();  // the awaited thread may need this very core
  } while (std::chrono::steady_clock::now() - start < kLongWait);
  return false;
}

}  // namespace

Team::~Team() {
  task_ = nullptr;
  ++round_;
  round_.notify_all();
}

void Team::run(const std::function<void(unsigned)>& task) {
  if (size_ == 1) return task(0);
  if (!std::exchange(started_, true)) {
    try {
      for (unsigned member = 1; member < size_; ++member) {
        move_off_this_core(threads_.emplace_back([this, member] { serve(member); }));
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. The caller stands in for the missing members below.
    }
  }
  task_ = &task;
  is_abandoned_.store(false, std::memory_order_relaxed);
  const std::uint32_t round = ++round_;
  round_.notify_all();
  attempt(0, task);
  const auto started = static_cast<unsigned>(threads_.size());
  for (unsigned member = started + 1; member < size_; ++member) attempt(member, task);
  if (!spin_for(finished_, round * started)) wait_for_others(round * started);
  std::exception_ptr first;
  for (std::exception_ptr& failure : failures_) {
    if (failure && !first) first = failure;
    if (failure) failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

/// The caller goes on listening for a stop, since the others hear of one only from it.
void Team::wait_for_others(std::uint32_t finished) noexcept {
  constexpr std::chrono::microseconds kNap{100};
  for (; finished_.load() != finished; std::this_thread::sleep_for(kNap)) {
    if (!failures_[0]) attempt(0, [](unsigned /*member*/) { StopScope::poll(); });
  }
}

void Team::serve(unsigned member) {
  const StopScope scope(StopToken(
      [this](const Progress&) { return !is_abandoned_.load(std::memory_order_relaxed); }));
  for (std::uint32_t round = 1;; ++round) {
    if (!spin_for(round_, round)) round_.wait(round - 1);
    if (task_ == nullptr) return;
    attempt(member, *task_);
    ++finished_;
  }
}

void Team::attempt(unsigned member, const std::function<void(unsigned)>& task) noexcept {
  try {
    task(member);
  } catch (...) {
    failures_[member] = std::current_exception();
    if (member == 0) is_abandoned_ = true;
  }
}

}  // namespace life
