#include "engines/setup.hpp"
#include "jobs/each_start.hpp"
#include "jobs/start_run.hpp"

namespace life {
namespace {

/// Takes a job's starts in turn, from where its checkpoint left off.
class Run {
 public:
  Run(const RunJob& job, Host& host, Backend& backend)
      : job_(job),
        control_(host),
        backend_(backend),
        output_(job, control_),
        starts_(job.inputs, job.resources.engine, false, control_) {
    if (job.generations < 0 || (job.every && *job.every < 1))
      throw Error("Life cannot run backwards or stand still; give counts above 0");
    if (!job.checkpoint) return;
    checkpointer_.emplace(*job.checkpoint,
                          Checkpointer::Kind{"run", job.generations, job.until_stable}, starts_,
                          control_);
    const Checkpoint* const saved = checkpointer_->saved();
    if (saved != nullptr && saved->state().position)
      return;  // the next start completes its identity
    resume();
    checkpointer_->forget_saved();
  }

  void run() {
    if (is_batch_of_small_soups()) {
      run_soups_together();
    } else {
      while (auto start = starts_.next()) run_or_report(*start);
    }
    if (checkpointer_)
      checkpointer_->require_same_job();  // if it counts more starts than there are
    // If the host threw the output away, the state stays for a run with another.
    if (!output_.finish() || !checkpointer_) return;
    checkpointer_->remove();
    output_.remove_spool();
  }

 private:
  void resume() {
    checkpointer_->require_same_job();
    output_.open_spool(checkpointer_->saved() != nullptr ? checkpointer_->saved()->state().output
                                                         : std::nullopt);
  }

  void run_or_report(Start& start) {
    if (control_.must_stop() && !checkpointer_) throw control_.stopped("at " + start.input);
    const auto is_resuming = [&] { return checkpointer_ && checkpointer_->saved() != nullptr; };
    if (checkpointer_) checkpointer_->include(start);
    if (is_resuming()) resume();
    const StartTimer timer(start.seconds_left);
    const RunContext context{job_,     control_, timer,
                             backend_, output_,  checkpointer_ ? &*checkpointer_ : nullptr};
    if (const auto error = control_.attempt(start.input, [&] { StartRun(context, start).run(); })) {
      if (is_resuming()) throw Error(*error);  // the saved state must not be lost
      control_.fail(*error, start.input, timer);
    }
    control_.host().flush();
    if (checkpointer_) rest_between_starts();
  }

  /// Reading an input and copying the spool cannot be asked to stop, so the host may end them.
  void rest_between_starts() {
    checkpointer_->count_finished(1);
    const bool must_stop = control_.must_stop();
    if (must_stop || checkpointer_->has_much_to_lose()) {
      SavedState state = checkpointer_->state();
      state.output = output_.sync();
      Checkpoint::save(checkpointer_->path(), state);
      checkpointer_->note_saved(state);
    }
    if (must_stop) throw control_.stopped_and_saved("between two starts", checkpointer_->path());
    control_.host().set_patient(false);
  }

  [[nodiscard]] bool is_batch_of_small_soups() const {
    constexpr std::int64_t kSmallSide = 2048;
    const auto soups = starts_.soups();
    return soups && soups->count > 1 && !format_spec(job_.write.format).is_picture() &&
           std::max(soups->first.size.width, soups->first.size.height) <= kSmallSide &&
           !job_.every && !job_.split && !checkpointer_;
  }

  [[nodiscard]] Frame last_frame(const Start& soup, const Resources& resources) const {
    const Frame first = soup.peek();
    const Repeat end = find_end(job_, first, resources);
    Frame last = advance(first, end.after, resources);
    if (job_.until_stable) last.period = end.period;
    return last;
  }

  /// Each soup gives one frame, so whole soups go to the threads.
  void run_soups_together() {
    BatchRunner batch(job_.resources, control_, true);
    FramePrinter& printer = output_.printer();
    printer.begin_start(starts_.start_of(starts_.soups().value().first).outline());
    for_each_start(
        starts_, batch, control_, [&](const Start& start, const Resources& resources) -> Delivery {
          return [&, frame = last_frame(start, resources)] {
            const auto failure = control_.attempt(start.input, [&] {
              printer.begin_start(frame);
              static_cast<void>(output_.print({frame, {}, job_.inputs.label ? start.input : ""}));
            });
            if (failure) control_.fail(*failure);
          };
        });
  }

  const RunJob& job_;
  JobControl control_;
  Backend& backend_;
  RunOutput output_;
  Starts starts_;
  std::optional<Checkpointer> checkpointer_;
};

}  // namespace

void run_job(const RunJob& job, Host& host, Backend& backend) { Run(job, host, backend).run(); }

void run_job(const RunJob& job, Host& host) {
  Backend threads;
  run_job(job, host, threads);
}

}  // namespace life
