#include "jobs/each_start.hpp"

#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "jobs/progress.hpp"

namespace life {

std::uint64_t for_each_start(Starts& starts, BatchRunner& batch, JobControl& control,
                             const std::function<Delivery(const Start&, const Resources&)>& work,
                             const std::function<void(const Start&)>& passed_over) {
  std::uint64_t done = 0;
  const auto next = [&]() -> Task {
    auto found = starts.next();
    if (!found) return {};
    return [&, start = std::make_shared<const Start>(std::move(*found))]() -> Delivery {
      const StartTimer timer(start->seconds_left);
      Delivery delivery;
      auto error = control.attempt(start->input, [&] {
        batch.within_memory([&](const Resources& resources) {
          if (start->soup) require_room_for(*start->soup, resources);
          const Resources timed = timer.limit(resources);
          delivery = stoppable(timed.keep_going, [&] { return work(*start, timed); });
        });
      });
      return [&, start, timer, delivery = std::move(delivery), error = std::move(error)] {
        ++done;
        if (!error) return delivery();
        control.fail(*error, start->input, timer);
        if (passed_over) passed_over(*start);
      };
    };
  };
  const std::uint64_t total = starts.soups() ? starts.soups_left() : starts.inputs();
  batch.run(next, [&] { return describe_batch(done, total, control.seconds()); });
  return done;
}

}  // namespace life
