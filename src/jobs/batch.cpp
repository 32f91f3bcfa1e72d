#include "jobs/batch.hpp"

#include "base/text.hpp"
#include "jobs/progress.hpp"

namespace life {

Batch::Batch(Inputs inputs, Resources resources, const std::optional<CheckpointOptions>& checkpoint,
             std::string_view identity, JobControl& control, Backend& backend)
    : control_(control),
      backend_(backend),
      resources_(std::move(resources)),
      starts_(std::move(inputs), resources_.engine, control.token()) {
  if (checkpoint) checkpointer_.emplace(*checkpoint, identity, starts_, control);
  const std::uint64_t total = starts_.expected();
  left_ = total - std::min(total, checkpointer_ ? checkpointer_->finished() : 0);
}

void Batch::show_progress() {
  if (!starts_.is_batch()) return;
  control_.status = [this](const Progress& /*progress*/) {
    const std::uint64_t left = left_ >= done_ ? left_ : 0;  // files may hold many
    return formatted("{}{}, {}", short_number(done_), left > 0 ? " of " + short_number(left) : "",
                     describe_pace(done_, left, watch_.seconds()));
  };
}

/// A thread takes soups for a few milliseconds at the pace so far, so that handing them over costs
/// little. Other starts go one by one, since the next may be slow to come.
std::uint64_t Batch::group_size() const {
  constexpr double kSecondsPerGroup = 0.004;
  const std::uint64_t threads = backend_.threads_in_all().value_or(resolved(resources_).threads);
  const double pace = static_cast<double>(starts_.soups().size() > 0 ? done_ / threads : 0) /
                      std::max(watch_.seconds(), kSecondsPerGroup);
  return 1 + static_cast<std::uint64_t>(pace * kSecondsPerGroup);
}

/// Reading and printing cannot be asked to stop, so the host may end them.
void Batch::before_unstoppable_step() {
  if (control_.must_stop()) throw StopError();
  if (checkpointer_ && checkpointer_->has_much_to_lose()) checkpointer_->save_between_starts();
  control_.host().set_patient(false);
}

std::optional<StartGroup> Batch::next_group(std::uint64_t most, const StartTest& suits) {
  auto group = take_starts(
      is_shared() ? most * kGroupsPerThread * backend_.threads_in_all().value() : most, suits);
  if (group && suits) group->ensemble_size = most;
  return group;
}

std::optional<StartGroup> Batch::take_starts(std::uint64_t most, const StartTest& wanted) {
  if (checkpointer_ && starts_.soups().size() == 0) before_unstoppable_step();
  StartGroup group = starts_.next_group(most, wanted);
  control_.host().set_patient(checkpointer_.has_value());
  return group.size() > 0 ? std::optional(std::move(group)) : std::nullopt;
}

void Batch::finish_starts(const StartGroup& group, std::uint64_t first, std::uint64_t count,
                          const std::optional<Failure>& failure) {
  // A checkpoint knows listed starts by their cells, and must not be saved in the midst of these.
  for (; checkpointer_ && !group.listed.empty(); --count, ++done_) {
    checkpointer_->begin_start(group.listed[first++]);
    if (count == 1) break;
    checkpointer_->finish_starts(1, false);
  }
  finish_starts(count, failure);
}

void Batch::spool_result(std::string_view bytes, const SweepPoint& point) {
  Spool& spool = checkpointer_.value().spool();
  if (is_sweep(starts_.inputs())) spool.write_record(pack(point));
  spool.write_record(bytes);
}

void Batch::for_each_spooled(const std::function<void(std::string, const SweepPoint&)>& sink) {
  std::optional<SweepPoint> point;
  checkpointer_.value().spool().for_each_record([&](std::string bytes) {
    if (is_sweep(starts_.inputs()) && !point) {
      point = unpack<SweepPoint>(std::move(bytes));
    } else {
      sink(std::move(bytes), std::exchange(point, std::nullopt).value_or(SweepPoint()));
    }
  });
}

void Batch::finish_starts(std::uint64_t count, const std::optional<Failure>& failure) {
  if (failure && is_failure_fatal && !failure->is_given_up) throw Error(failure->error);
  if (failure) control_.fail(*failure);
  done_ += count;
  if (!checkpointer_) return;
  checkpointer_->finish_starts(count, failure && failure->is_given_up);
  if (checkpointer_->is_due()) checkpointer_->save_between_starts();
}

void Batch::until_done(const std::function<void()>& work) try {
  show_progress();
  work();
  if (checkpointer_) before_unstoppable_step();
  if (done_ != 1) control_.report_time(plural(done_, "start"));
} catch (const StopError& error) {
  throw stopped(error);
}

const Start* Batch::look_ahead(std::size_t count) try {
  return starts_.look_ahead(count);
} catch (const StopError& error) {
  throw stopped(error);
}

FatalError Batch::stopped(const StopError& error) {
  const std::string& input = error.place().file;
  const std::string where = input.empty() || starts_.soups().size() > 1
                                ? "after " + plural(done_, "start")
                                : "at " + input;
  const bool is_saved = checkpointer_ && checkpointer_->save_between_starts();
  return control_.stopped(where, is_saved ? checkpointer_->path() : "");
}

void Batch::map_in_turn(const std::function<void(Start&)>& work) {
  until_done([&] {
    while (auto group = take_starts(1)) {
      Start start = group->listed.empty() ? group->at(0) : std::move(group->listed[0]);
      if (control_.must_stop()) throw StopError({start.input});
      if (checkpointer_) checkpointer_->begin_start(start);
      const auto failure = start.failure ? start.failure
                                         : attempt(
                                               start.name(), control_.token(), [&] { work(start); },
                                               start.seconds_left);
      if (failure && checkpointer_ && checkpointer_->resumed_start() != nullptr)
        throw Error(failure->error);  // the saved state must not be lost
      finish_starts(1, failure);
      control_.host().flush();
    }
  });
}

void Batch::finish() {
  if (control_.finish_output() && checkpointer_) checkpointer_->remove();
}

}  // namespace life
