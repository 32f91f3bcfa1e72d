#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <shared_mutex>
#include <string>
#include <thread>

#include "apps/life/console.hpp"
#include "base/batch.hpp"

namespace life::cli {

/// Work that may be spread over threads, tied to the console and the watchdog.
class BatchRunner {
 public:
  /// A batch gives each of its items one thread; a single item gets them all.
  BatchRunner(Resources resources, Console& console, bool is_batch);

  /// For one item. Its `keep_going` heeds the watchdog, and shows progress from the main thread.
  [[nodiscard]] const Resources& resources() const noexcept { return resources_; }

  /// Calls `work` with one thread's share of the memory. If that proves too little, it calls it
  /// again alone and with all of it, so that the number of threads never decides whether an item
  /// fits.
  void within_memory(const std::function<void(const Resources&)>& work);

  /// Delivers results in order. `status` describes a batch's progress.
  void run(const std::function<Task()>& next, const std::function<std::string()>& status);

 private:
  Console& console_;
  Resources resources_;
  unsigned threads_ = 1;
  std::shared_mutex memory_;
  std::function<std::string()> status_;
  std::thread::id main_thread_ = std::this_thread::get_id();
  std::atomic<bool> abandoned_{false};
};

/// The error for work that the watchdog stopped.
[[nodiscard]] Error stopped_error(std::string_view where);

}  // namespace life::cli
