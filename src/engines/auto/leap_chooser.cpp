#include "engines/auto/leap_chooser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engines/table.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr double kNever = std::numeric_limits<double>::max();
/// In less time than this, both engines are still learning the pattern.
constexpr double kFirstTrialSeconds = 0.2;
/// A trial is held only while this many times the run so far is to come. The next one waits as
/// long.
constexpr int kWorthATrial = 16;

}  // namespace

LeapChooser::LeapChooser(const Pattern& start, EngineSetup setup, Integer horizon)
    : setup_(std::move(setup)),
      horizon_(std::move(horizon)),
      engine_(std::make_unique<HashLifeEngine>(start, setup_)),
      next_trial_(engine_spec(EngineChoice::streamlife).runs(setup_.stepper.rule())
                      ? kFirstTrialSeconds
                      : kNever) {}

Integer LeapChooser::advance(const Integer& generations, const Pulse& pulse) {
  horizon_ = std::max<Integer>(horizon_, age_ + generations);
  Integer done = 0;
  bool stopped = false;
  while (done < generations && !stopped) {
    const Stopwatch watch(setup_.clock);
    const Integer before = done;
    Integer at_last_pulse = -1;
    bool is_due = false;
    // It waits for a step to end, as the part of one that is done does not show.
    done += engine_->advance(generations - done, [&](const Integer& so_far) {
      stopped = !pulse(before + so_far);
      if (so_far == at_last_pulse) return !stopped;
      at_last_pulse = so_far;
      is_due = seconds_ + watch.seconds() > next_trial_ && age_ + so_far > 0 &&
               kWorthATrial * (age_ + so_far) <= horizon_ &&
               2 * (age_ + so_far) <= generations - before - so_far;
      return !stopped && !is_due;
    });
    seconds_ += watch.seconds();
    age_ += done - before;
    if (is_due && !stopped) done += hold_trial([&] { return !(stopped = !pulse(done)); });
  }
  return done;
}

Integer LeapChooser::hold_trial(const std::function<bool()>& keep_going) {
  next_trial_ = kWorthATrial * seconds_;
  if (engine_->memory() > setup_.memory / 4 || !engine_->has_opposed_streams(setup_.stepper))
    return 0;
  const Stopwatch watch(setup_.clock);
  try {
    auto rival =
        std::make_unique<HashLifeEngine>(engine_->snapshot(), setup_, EngineChoice::streamlife);
    const Integer done = rival->advance(age_, [&](const Integer& /*so_far*/) {
      return keep_going() && watch.seconds() < seconds_ && rival->memory() < setup_.memory / 2;
    });
    if (done < age_) return 0;
    engine_ = std::move(rival);
  } catch (const Error&) {
    return 0;  // there is no room for both
  }
  next_trial_ = kNever;
  return std::exchange(age_, 2 * age_);
}

}  // namespace life
