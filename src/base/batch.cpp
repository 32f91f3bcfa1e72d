#include "base/batch.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "base/memory_meter.hpp"

namespace life {
namespace {

class Pool {
 public:
  explicit Pool(unsigned threads) : most_(threads) {}

  std::future<Delivery> submit(Task task) {
    std::packaged_task<Delivery()> job(std::move(task));
    std::future<Delivery> result = job.get_future();
    try {
      if (threads_.size() < most_)
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    } catch (const std::system_error&) {
      most_ = threads_.size();  // the system allows no more
    }
    if (threads_.empty()) {
      job();
      return result;
    }
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    ready_.notify_one();
    return result;
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (ready_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
      auto job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
      lock.lock();
    }
  }

  std::size_t most_;
  std::mutex mutex_;
  std::condition_variable_any ready_;
  std::deque<std::packaged_task<Delivery()>> jobs_;
  std::vector<std::jthread> threads_;
};

}  // namespace

void run_batch(unsigned threads, const std::function<Task()>& next,
               const std::function<void()>& while_waiting) {
  constexpr std::size_t kTasksPerThread = 8;
  constexpr std::chrono::milliseconds kPatience{20};
  if (threads <= 1) {
    while (const Task task = next()) task()();
    return;
  }
  Pool pool(threads);
  std::deque<std::future<Delivery>> results;
  for (bool more = true; more || !results.empty();) {
    const bool has_room = results.size() < kTasksPerThread * threads && !memory_meter::is_filling();
    if (more && (has_room || results.empty())) {
      Task task = next();
      more = static_cast<bool>(task);
      if (more) results.push_back(pool.submit(std::move(task)));
    } else if (results.front().wait_for(kPatience) == std::future_status::ready) {
      results.front().get()();
      results.pop_front();
    } else if (while_waiting) {
      while_waiting();
    }
  }
}

}  // namespace life
