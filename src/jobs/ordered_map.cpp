#include "jobs/ordered_map.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "base/failures.hpp"
#include "base/memory_meter.hpp"
#include "engines/setup.hpp"

namespace life {
namespace {

template <class Result>
class ThreadPool {
 public:
  explicit ThreadPool(unsigned threads) : most_(threads) {}

  std::future<Result> submit(std::function<Result()> task) {
    try {
      if (threads_.size() < most_)
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    } catch (const std::system_error&) {
      most_ = threads_.size();  // the system allows no more
    }
    if (threads_.empty()) return std::async(std::launch::deferred, std::move(task));
    const std::scoped_lock lock(mutex_);
    ready_.notify_one();
    return tasks_.emplace_back(std::move(task)).get_future();
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (ready_.wait(lock, stop, [this] { return !tasks_.empty(); }) && !stop.stop_requested()) {
      auto task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
      lock.lock();
    }
  }

  std::size_t most_;
  std::mutex mutex_;
  std::condition_variable_any ready_;
  std::deque<std::packaged_task<Result()>> tasks_;
  std::vector<std::jthread> threads_;
};

}  // namespace

OrderedMap::OrderedMap(const Resources& resources, const StopToken& token, bool is_batch)
    : resources_(resolved(resources)),
      token_(token.with_source([this](const Progress&) { return !is_abandoned_; })) {
  resources_.keep_going = {};
  if (is_batch) threads_ = std::exchange(resources_.threads, 1);
}

void OrderedMap::within_memory(const std::function<void(const Resources&)>& work) {
  if (threads_ == 1) return work(resources_);
  try {
    const std::shared_lock together(memory_);
    return work({resources_.engine, 1, resources_.memory / threads_, {}});
  } catch (const std::exception&) {
    if (!as_error(std::current_exception()).is_out_of_memory()) throw;
  }
  const std::unique_lock alone(memory_);
  work(resources_);
}

void OrderedMap::run_tasks(const std::function<Task()>& next) {
  constexpr std::size_t kTasksPerThread = 8;
  constexpr std::chrono::milliseconds kPatience{20};
  ThreadPool<Delivery> pool(threads_ > 1 ? threads_ : 0);
  const std::size_t most_in_flight = threads_ > 1 ? kTasksPerThread * threads_ : 1;
  std::deque<std::future<Delivery>> results;
  try {
    for (bool more = true; (more || !results.empty()) && !is_abandoned_;) {
      static_cast<void>(token_.stop_requested());  // asking lets the host show the progress
      const bool has_room = results.size() < most_in_flight && !memory_meter::is_filling();
      if (more && (has_room || results.empty())) {
        Task task = next();
        more = static_cast<bool>(task);
        if (more) results.push_back(pool.submit(std::move(task)));
      } else if (results.front().wait_for(kPatience) != std::future_status::timeout) {
        results.front().get()();
        results.pop_front();
      }
    }
  } catch (...) {
    abandon();  // so that the failure need not wait for long tasks
    throw;
  }
}

}  // namespace life
