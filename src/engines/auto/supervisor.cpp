#include "engines/auto/supervisor.hpp"

namespace life {

bool Supervisor::goes_on() {
  done_ = age_ - begin_;
  is_stopped_ = is_stopped_ || !(*on_progress_)(done_);
  return !is_stopped_;
}

Integer Supervisor::advance(const Integer& generations, const ProgressCallback& on_progress) {
  idle_seconds_ += setup_.clock() - paused_at_;
  begin_ = age_;
  end_ = age_ + generations;
  if (horizon_ < end_) horizon_ = end_;
  on_progress_ = &on_progress;
  is_stopped_ = false;
  do {
    for (const PolicyPointer& policy : policies_) {
      if (policy->is_due()) policy->act();
    }
    if (is_stopped_) break;
    part_ = end_ - age_;
    for (const PolicyPointer& policy : policies_) policy->shorten(part_);
    part_begin_ = age_;
    Policy* due = nullptr;
    age_ = part_begin_ + engine_->advance(part_, [this, &due](const Integer& so_far) {
      age_ = part_begin_ + so_far;
      if (!goes_on()) return false;
      for (const PolicyPointer& policy : policies_) {
        if (due == nullptr && policy->is_due()) due = policy.get();
      }
      return due == nullptr;
    });
    if (due != nullptr && !is_stopped_) due->act();
  } while (age_ < end_ && goes_on());
  paused_at_ = setup_.clock();
  return age_ - begin_;
}

bool Supervisor::race(std::unique_ptr<Engine> rival, const Integer& generations, double seconds) {
  const Stopwatch watch(setup_.clock);
  const auto keeps_up = [&](const Integer& /*so_far*/) {
    return goes_on() && watch.seconds() < seconds && rival->memory() < setup_.memory / 2;
  };
  if (generations > left() || rival->advance(generations, keeps_up) < generations) return false;
  switch_to(std::move(rival));
  age_ += generations;
  return true;
}

}  // namespace life
