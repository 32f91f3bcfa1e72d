#include "jobs/start_run.hpp"

#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "jobs/framing.hpp"
#include "jobs/progress.hpp"
#include "pictures/palette.hpp"

namespace life {

FirstRepeat find_end(const RunJob& job, const Frame& first, const Resources& resources) {
  auto found =
      job.until_stable ? find_first_repeat(first, job.generations, resources) : std::nullopt;
  if (found) return std::move(*found);
  if (job.until_stable && !job.keep_unsettled) throw unsettled_error(job, first.topology);
  return {{job.generations, 0}, {}};
}

Frame last_frame(const RunJob& job, const Frame& first, const Resources& resources) {
  const auto [end, cells] = find_end(job, first, resources);
  Frame last =
      cells ? Frame{*cells, first.rule, first.topology, first.generation + end.after, first.seed,
                    {},     {}}
            : advance(first, end.after, resources);
  if (end.period > 0) last.period = end.period;
  return last;
}

Integer frames_each(const RunJob& job) {
  return job.every ? Integer((job.generations + *job.every - 1) / *job.every + 1) : 1;
}

Error unsettled_error(const RunJob& job, const Topology& topology) {
  return Error::limit(formatted(
      "no generation repeats within {}; raise <<generations>>{}", job.generations,
      topology.is_finite() ? ", or add <<keep_unsettled>>"
                           : ", or see 'life info', which allows for ships that fly off"));
}

StartRun::StartRun(const RunContext& context, Start& start)
    : context_(context), start_(start), resources_(resolved(context.job.resources)) {
  resources_.keep_going = {};
  context.control.status = [this](const Progress& progress) {
    if (progress.engine == kNoEngine) return describe_progress(progress);
    return formatted("{}, {}", describe_progress(progress),
                     describe_pace(progress.generation - pace_from_, schedule_.last - pace_from_,
                                   pace_.seconds()));
  };
}

void StartRun::plan(const Frame& outline, const Checkpoint* saved) {
  const RunJob& job = context_.job;
  FramePrinter& printer = context_.output.printer();
  printer.begin_start(outline, start_.input);
  schedule_ = {outline.generation, outline.generation + job.generations, job.every};
  require_runnable(outline.rule, outline.topology, resources_.engine);
  if (job.every && *job.every < job.generations) require_whole_steps(outline, *job.every);
  if (!job.until_stable) require_whole_steps(outline, job.generations);
  if (job.until_stable && saved != nullptr) {
    schedule_.last = saved->state().position.value().last;
    period_ = saved->state().position.value().period;
  } else if (job.until_stable) {
    const auto [end, cells] = find_end(job, start_.peek(), resources_);
    schedule_.last = schedule_.first + end.after;
    period_ = end.period;
    // A picture may look back, and a checkpoint knows its start.
    if (cells && !job.every && !format_spec(job.write.format).is_picture() &&
        context_.checkpointer == nullptr) {
      start_.soup.reset();
      start_.frame = outline;
      start_.frame->pattern = *cells;
      start_.frame->generation = schedule_.first = schedule_.last;
    }
  }
  if (job.write.format == Format::html && job.every && !job.split)
    require_page_holds((schedule_.last - schedule_.first) / *job.every + 1);
  printer.set_camera(choose_camera(outline));
  if (job.write.format == Format::cells && outline.rule != Rule())
    Warnings(job.write).warn(
        {start_.input},
        formatted("a cells file has no place for the rule {}, and will read back as Life",
                  outline.rule.name()));
}

Camera StartRun::choose_camera(const Frame& outline) {
  const RunJob& job = context_.job;
  if (job.follow) {
    if (auto camera = following_camera(start_.peek(), schedule_, job.trail, resources_))
      return std::move(*camera);
    Warnings(job.write).warn(
        {start_.input},
        "<<follow>> found no ship and no core, so the view stands still; <<view>> can choose it");
  }
  if (!context_.output.printer().needs_bounds(outline.topology)) return {};
  return still_camera(start_.peek(), schedule_, resources_);
}

/// Shows the printer the generations just before `stop`.
void StartRun::lay_trail(const Integer& stop, int step) {
  for (Integer at = std::max<Integer>(stop - kTrailLength, board_->progress().generation);
       at < stop; at += step) {
    reach(at);
    context_.output.printer().remember(board_->frame_to_print(context_.job.write).frame);
  }
}

void StartRun::run() {
  // A frame that has begun to print is finished, and a state that can be saved is brought to a
  // whole generation first.
  const StopToken token([this](const Progress& progress) {
    const bool can_save = board_ && context_.checkpointer != nullptr;
    return context_.output.is_in_frame() ||
           !(can_save ? token_.is_overdue() : token_.stop_requested(progress));
  });
  stoppable(token, [this] { run_schedule(); });
}

void StartRun::run_schedule() {
  Checkpointer* const checkpointer = context_.checkpointer;
  const Checkpoint* const saved = checkpointer != nullptr ? checkpointer->resumed_start() : nullptr;
  const Frame outline = start_.outline();
  plan(outline, saved);
  const int step = least_step(outline);
  resources_.keep_going = [this](const Progress& progress) { return keep_going(progress); };
  board_ = context_.backend.launch({start_, resources_, schedule_.last - schedule_.first, saved});
  Integer stop = schedule_.stop_from(saved != nullptr ? saved->state().position.value().next
                                                      : schedule_.first);
  if (checkpointer != nullptr) checkpointer->run_start();

  pace_ = {};
  pace_from_ = board_->progress().generation;
  for (;; stop = schedule_.stop_from(stop + 1)) {
    // A page fades its cells from the frames that it holds.
    if (context_.job.trail && context_.job.write.format != Format::html) lay_trail(stop, step);
    reach(stop);
    PrintedFrame printed = board_->frame_to_print(context_.job.write);
    printed.frame.period =
        stop == schedule_.last && period_ > 0 ? std::optional(period_) : std::nullopt;
    printed.point = start_.point;
    if (context_.job.inputs.label) printed.input = start_.input;
    // Notes describe the start, so only a conversion keeps them.
    if (context_.job.generations != 0) printed.frame.notes = {};
    if (!context_.output.print(printed)) pause(stop);
    if (stop == schedule_.last) break;
  }
  context_.control.host().detail(
      formatted("{}: {} generations in {:.3f} s, ending on the {} engine ({})", start_.input,
                Integer(schedule_.last - pace_from_), pace_.seconds(), board_->progress().engine,
                chosen_instruction_set().name));
}

void StartRun::reach(const Integer& stop) {
  if (!keep_going(board_->progress())) pause(stop);
  while (!board_->advance(stop - board_->progress().generation)) pause(stop);
}

/// Saves, if there is a checkpoint, and throws if the job must stop or this start's time is up.
void StartRun::pause(const Integer& stop) {
  const Integer generation = board_->progress().generation;
  const std::string where = formatted("at generation {}", generation);
  const JobControl& control = context_.control;
  Checkpointer* const checkpointer = context_.checkpointer;
  if (token_.is_overdue() && !control.must_stop()) throw StopError();
  if (checkpointer == nullptr) throw control.stopped(where);
  checkpointer->save_within_start([&](SavedState& state) {
    state.position = {generation, schedule_.every ? stop : generation, schedule_.last, period_};
    board_->save(checkpointer->path(), state);
  });
  if (control.must_stop()) throw control.stopped(where, checkpointer->path());
}

bool StartRun::keep_going(const Progress& progress) {
  if (progress.memory > 0 && std::exchange(engine_, progress.engine) != progress.engine)
    context_.control.host().detail(
        formatted("generation {}: {} engine", progress.generation, progress.engine));
  return !token_.stop_requested(progress) &&
         (context_.checkpointer == nullptr || !context_.checkpointer->is_due());
}

}  // namespace life
