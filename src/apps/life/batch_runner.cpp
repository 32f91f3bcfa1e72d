#include "apps/life/batch_runner.hpp"

#include <mutex>
#include <utility>

#include "apps/life/options.hpp"
#include "apps/life/watchdog.hpp"
#include "base/numbers.hpp"

namespace life::cli {

BatchRunner::BatchRunner(Resources resources, Console& console, bool is_batch)
    : console_(console), resources_(std::move(resources)) {
  if (is_batch) threads_ = std::exchange(resources_.threads, 1);
  resources_.keep_going = [this, is_batch](const Progress& progress) {
    if (std::this_thread::get_id() == main_thread_) {
      console_.attend([&] {
        if (is_batch && status_) return status_();
        return formatted("generation {}, {}, {}", short_number(progress.generation),
                         progress.engine, format_bytes(static_cast<double>(progress.memory)));
      });
    }
    return !watchdog::stop_requested() && !abandoned_;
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
  const auto attend = [&] { abandoning([&] { console_.attend(status_); }); };
  run_batch(
      threads_,
      [&]() -> Task {
        attend();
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
      attend);
}

Error stopped_error(std::string_view where) {
  return Error::limit(watchdog::timed_out()
                          ? formatted("the time ran out {}, with no answer; raise --timeout", where)
                          : formatted("interrupted {}", where));
}

}  // namespace life::cli
