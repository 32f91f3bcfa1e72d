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
  if (!starts_.is_batch()) return;
  const std::uint64_t total = std::max<std::uint64_t>(starts_.soups().size(), starts_.files());
  const std::uint64_t left = total - std::min(total, checkpointer_ ? checkpointer_->finished() : 0);
  control.status = [this, left, watch = Stopwatch()](const Progress& /*progress*/) {
    return describe_batch(done_, left, watch.seconds());
  };
}

/// Enough small soups that handing them to a thread costs little beside running them.
std::uint64_t Batch::group_size() const {
  constexpr double kCellsPerGroup = 32768;
  constexpr std::uint64_t kLeastGroups = 64;
  const auto [first, count] = starts_.soups().soups;
  const double cells =
      static_cast<double>(first.size.width) * static_cast<double>(first.size.height);
  const auto soups = static_cast<std::uint64_t>(kCellsPerGroup / std::max(cells, 256.0));
  return std::max<std::uint64_t>(std::min({soups, count / kLeastGroups, largest_group}), 1);
}

/// Reading and printing cannot be asked to stop, so the host may end them.
void Batch::rest() {
  if (control_.must_stop()) throw StopError();
  if (checkpointer_ && checkpointer_->has_much_to_lose()) checkpointer_->save();
  control_.host().set_patient(false);
}

std::optional<StartGroup> Batch::next_group(std::uint64_t most) {
  if (checkpointer_ && starts_.soups().size() == 0) rest();
  StartGroup group = starts_.next_group(most);
  control_.host().set_patient(checkpointer_.has_value());
  return group.size() > 0 ? std::optional(std::move(group)) : std::nullopt;
}

void Batch::finish_starts(const StartGroup& group, std::uint64_t first, std::uint64_t count,
                          const std::optional<Failure>& failure) {
  if (failure && is_failure_fatal && !failure->is_given_up) throw Error(failure->error);
  if (failure) control_.fail(*failure);
  done_ += count;
  if (!checkpointer_) return;
  checkpointer_->finish_starts(group.others.empty() ? std::span<const Start>()
                                                    : std::span(group.others).subspan(first, count),
                               count, failure && failure->is_given_up);
  if (checkpointer_->is_due()) checkpointer_->save();
}

void Batch::until_done(const std::function<void()>& work) try {
  work();
  if (checkpointer_) rest();
  if (done_ != 1) control_.report_time(plural(done_, "start"));
} catch (const JobStopped&) {
  throw;
} catch (const Error& error) {
  if (!control_.must_stop()) throw;
  const std::string& input = error.place().file;
  const std::string where = input.empty() || starts_.soups().size() > 1
                                ? "after " + plural(done_, "start")
                                : "at " + input;
  throw control_.stopped(where,
                         checkpointer_ && checkpointer_->save() ? checkpointer_->path() : "");
}

void Batch::map_in_turn(const std::function<void(Start&)>& work) {
  until_done([&] {
    while (auto group = next_group(1)) {
      Start start = group->others.empty() ? group->at(0) : std::move(group->others[0]);
      if (control_.must_stop()) throw StopError().within({start.input});
      if (checkpointer_) checkpointer_->begin_start(start);
      const auto failure = start.failure ? start.failure
                                         : attempt(
                                               start.input, control_.token(), [&] { work(start); },
                                               start.seconds_left);
      if (failure && checkpointer_ && checkpointer_->resumed_start() != nullptr)
        throw Error(failure->error);  // the saved state must not be lost
      finish_starts({}, 0, 1, failure);
      control_.host().flush();
    }
  });
}

void Batch::finish() {
  if (control_.finish_output() && checkpointer_) checkpointer_->remove();
}

}  // namespace life
