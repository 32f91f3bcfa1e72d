#include "jobs/batch_runner.hpp"

#include <mutex>
#include <utility>

#include "base/failures.hpp"
#include "engines/setup.hpp"
#include "jobs/progress.hpp"

namespace life {

BatchRunner::BatchRunner(const Resources& resources, const JobControl& control, bool is_batch)
    : control_(control), resources_(resolved(resources)) {
  if (is_batch) threads_ = std::exchange(resources_.threads, 1);
  resources_.keep_going = [this, is_batch](const Progress& progress) {
    if (std::this_thread::get_id() == main_thread_) {
      control_.host().poll(
          [&] { return is_batch && status_ ? status_() : describe_progress(progress); });
    }
    return !control_.must_stop() && !abandoned_;
  };
}

void BatchRunner::within_memory(const std::function<void(const Resources&)>& work) {
  if (threads_ == 1) return work(resources_);
  try {
    const std::shared_lock together(memory_);
    Resources share = resources_;
    share.memory /= threads_;
    return work(share);
  } catch (const std::exception&) {
    if (!as_error(std::current_exception()).is_out_of_memory()) throw;
  }
  const std::unique_lock alone(memory_);
  work(resources_);
}

void BatchRunner::run(const std::function<Task()>& next,
                      const std::function<std::string()>& status) {
  status_ = status;
  // A failure on this thread must not wait for the other threads to finish long tasks.
  const auto abandoning = [this](const auto& action) {
    try {
      return action();
    } catch (...) {
      abandoned_ = true;
      throw;
    }
  };
  const auto poll = [&] { abandoning([&] { control_.host().poll(status_); }); };
  run_batch(
      threads_,
      [&]() -> Task {
        poll();
        Task task = abandoning(next);
        if (!task) return {};
        return [&, task = std::move(task)]() -> Delivery {
          Delivery delivery;
          try {
            delivery = task();
          } catch (...) {
            delivery = [failure = std::current_exception()] { std::rethrow_exception(failure); };
          }
          return [&, delivery = std::move(delivery)] { abandoning(delivery); };
        };
      },
      poll);
}

}  // namespace life
