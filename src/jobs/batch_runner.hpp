#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <shared_mutex>
#include <string>
#include <thread>

#include "base/batch.hpp"
#include "jobs/job_control.hpp"
#include "life/simulation.hpp"

namespace life {

/// Spreads the items of a job over threads and memory, and keeps the host informed.
class BatchRunner {
 public:
  /// A batch gives each of its items one thread; a single item gets them all.
  BatchRunner(const Resources& resources, const JobControl& control, bool is_batch);

  /// For one item. Its `keep_going` heeds the host, and shows progress from the main thread.
  [[nodiscard]] const Resources& resources() const noexcept { return resources_; }

  /// Calls `work` with one thread's share of the memory. If that proves too little, it calls it
  /// again alone and with all of it, so that the number of threads never decides whether an item
  /// fits.
  void within_memory(const std::function<void(const Resources&)>& work);

  /// Delivers results in order. `status` describes a batch's progress.
  void run(const std::function<Task()>& next, const std::function<std::string()>& status);

 private:
  const JobControl& control_;
  Resources resources_;
  unsigned threads_ = 1;
  std::shared_mutex memory_;
  std::function<std::string()> status_;
  std::thread::id main_thread_ = std::this_thread::get_id();
  std::atomic<bool> abandoned_{false};
};

}  // namespace life
