#pragma once

#include <atomic>
#include <concepts>
#include <functional>
#include <optional>
#include <shared_mutex>

#include "base/stop.hpp"

namespace life {

/// Works on items on all threads, and delivers their results in order on the caller's. Only a few
/// are in flight at once, so memory does not grow with their number.
class OrderedMap {
 public:
  /// A batch gives each of its items one thread; a single item gets them all.
  OrderedMap(const Resources& resources, const StopToken& token, bool is_batch);

  /// Calls `deliver(item, work(item))` for each item that `next` gives, until it gives none. Only
  /// `work` runs under the stop token. Its exception takes the result's place in the order.
  template <std::invocable Next, class Work, class Deliver>
  void run(const Next& next, const Work& work, const Deliver& deliver) {
    run_tasks([&]() -> Task {
      auto found = next();
      if (!found) return {};
      return [&, item = std::move(*found)]() mutable -> Delivery {
        auto result = stoppable(token_, [&] { return work(item); });
        return [&, item = std::move(item), result = std::move(result)]() mutable {
          deliver(item, result);
        };
      };
    });
  }

  /// The same for the numbers below `count`.
  template <class Work, class Deliver>
  void run(std::size_t count, const Work& work, const Deliver& deliver) {
    std::size_t next = 0;
    run([&] { return next < count ? std::optional(next++) : std::nullopt; }, work, deliver);
  }

  /// Stops the work in flight, and delivers nothing more.
  void abandon() noexcept { is_abandoned_ = true; }

  /// Calls `work` with one thread's share of the memory. If that proves too little, it calls it
  /// again alone and with all of it, so that the number of threads never decides whether an item
  /// fits.
  void within_memory(const std::function<void(const Resources&)>& work);

 private:
  using Delivery = std::function<void()>;
  using Task = std::function<Delivery()>;

  void run_tasks(const std::function<Task()>& next);

  Resources resources_;
  unsigned threads_ = 1;
  StopToken token_;
  std::shared_mutex memory_;
  std::atomic<bool> is_abandoned_{false};
};

}  // namespace life
