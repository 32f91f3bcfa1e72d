#include "base/team.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "base/platform/platform.hpp"
#include "base/stop.hpp"

namespace life {
namespace {

void relax() noexcept {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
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

bool Backoff::wait() noexcept {
  constexpr unsigned kSpinsPerYield = 256;
  constexpr unsigned kMostSpins = 1U << 15U;
  constexpr std::chrono::microseconds kNap{100};
  const bool sleeps = ++spins_ > kMostSpins;
  if (sleeps) std::this_thread::sleep_for(kNap);
  spins_ % kSpinsPerYield == 0 ? std::this_thread::yield() : relax();
  return sleeps;
}

Team::~Team() {
  is_ending_ = true;
  begin_round(nullptr);
}

void Team::begin_round(const std::function<void(unsigned)>* task) noexcept {
  task_ = task;
  ++round_;
  round_.notify_all();
}

void Team::run(const std::function<void(unsigned)>& task) {
  if (size_ == 1) return task(0);
  if (!std::exchange(started_, true)) {
    try {
      for (unsigned member = 1; member < size_; ++member) {
        threads_.emplace_back([this, member] {
          const StopScope scope(StopToken(
              [this](const Progress&) { return !is_abandoned_.load(std::memory_order_relaxed); }));
          // A member that left its task early has no work to go back to when the others do.
          for (serve(member); !is_ending_; serve(member)) ++finished_;
        });
        platform::move_off_this_core(threads_.back().native_handle());
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. The caller stands in for the missing members below.
    }
  }
  is_abandoned_.store(false, std::memory_order_relaxed);
  begin_round(&task);
  attempt(0, task);
  for (auto member = static_cast<unsigned>(threads_.size()) + 1; member < size_; ++member)
    attempt(member, task);
  end_round();

  std::exception_ptr first;
  for (std::exception_ptr& failure : failures_) {
    if (failure && !first) first = failure;
    if (failure) failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

/// The caller goes on listening for a stop, since the others hear of one only from it.
void Team::end_round() noexcept {
  constexpr std::chrono::microseconds kNap{100};
  const auto finished = round_ * static_cast<std::uint32_t>(threads_.size());
  if (spin_for(finished_, finished)) return;
  for (; finished_.load() != finished; std::this_thread::sleep_for(kNap)) {
    if (!failures_[0]) attempt(0, [](unsigned /*member*/) { StopScope::poll(); });
  }
}

/// A member that stands by counts as having finished its round, and its going on as another round.
void Team::while_others_stand_by(const std::function<void()>& work) {
  is_asking_ = true;
  end_round();
  is_asking_ = false;
  try {
    if (failures_[0]) std::rethrow_exception(std::exchange(failures_[0], nullptr));
    work();
  } catch (...) {
    begin_round(nullptr);
    throw;
  }
  begin_round(nullptr);
}

void Team::stand_by(unsigned member) {
  ++finished_;
  serve(member);
}

void Team::serve(unsigned member) {
  for (std::uint32_t& seen = rounds_seen_[member];; ++finished_) {
    if (!spin_for(round_, seen + 1)) round_.wait(seen);
    ++seen;
    if (task_ == nullptr) return;
    attempt(member, *task_);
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
