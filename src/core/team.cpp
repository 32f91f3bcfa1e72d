#include "core/team.hpp"

#include <chrono>
#include <system_error>
#include <utility>

namespace life {
namespace {

void relax() noexcept {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
}

void wait_for(const std::atomic<std::uint32_t>& counter, std::uint32_t target) {
  constexpr int kSpinsPerYield = 512;
  constexpr std::chrono::milliseconds kLongWait{2};
  const auto start = std::chrono::steady_clock::now();
  do {
    for (int spin = 0; spin < kSpinsPerYield; ++spin) {
      if (counter.load(std::memory_order_acquire) == target) return;
      relax();
    }
    std::this_thread::yield();  // the awaited thread may need this very core
  } while (std::chrono::steady_clock::now() - start < kLongWait);
  for (std::uint32_t seen = counter.load(); seen != target; seen = counter.load())
    counter.wait(seen);
}

}  // namespace

Team::~Team() {
  task_ = nullptr;
  ++round_;
  round_.notify_all();
}

void Team::run(const std::function<void(unsigned)>& task) {
  if (size_ == 1) return task(0);
  if (round_ == 0) {
    try {
      for (unsigned member = 1; member < size_; ++member) {
        threads_.emplace_back([this, member] { serve(member); });
      }
    } catch (const std::system_error&) {
      // The system allows no more threads. The caller stands in for the missing members below.
    }
  }
  task_ = &task;
  finished_ = 0;
  ++round_;
  round_.notify_all();
  attempt(0);
  const auto started = static_cast<unsigned>(threads_.size());
  for (unsigned member = started + 1; member < size_; ++member) attempt(member);
  wait_for(finished_, started);
  std::exception_ptr first;
  for (std::exception_ptr& failure : failures_) {
    if (failure && !first) first = failure;
    if (failure) failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

void Team::serve(unsigned member) {
  for (std::uint32_t round = 1;; ++round) {
    wait_for(round_, round);
    if (task_ == nullptr) return;
    attempt(member);
    ++finished_;
    finished_.notify_one();
  }
}

void Team::attempt(unsigned member) noexcept {
  try {
    (*task_)(member);
  } catch (...) {
    failures_[member] = std::current_exception();
  }
}

}  // namespace life
