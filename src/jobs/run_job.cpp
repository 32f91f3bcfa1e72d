#include "jobs/ensemble_run.hpp"
#include "jobs/start_run.hpp"

namespace life {

void serialize(auto& archive, RunResult& it) { archive(it.input, it.frame); }

namespace {

auto last_frame_verb(const RunJob& job) {
  return [job](const Start& start, const Resources& resources) {
    return RunResult{start.input, last_frame(job, start.peek(), resources)};
  };
}

/// Whether a checkpoint must be able to save within a start like this one.
bool may_take_long(const RunJob& job, Batch& batch, const Frame& outline, std::int64_t side) {
  constexpr double kMostUnsavedUpdates = 1e10;
  if (!job.checkpoint) return false;
  const Integer reach = side + 2 * job.generations;
  const auto [width, height] = outline.topology.size();
  const Integer cells =
      outline.topology.is_finite() ? Integer(Integer(width) * height) : reach * reach;
  return !outline.rule.is_life_like() || cells * job.generations > kMostUnsavedUpdates ||
         batch.checkpointer()->resumed_start() != nullptr;
}

/// Small soups that give one frame each go whole to the threads. Any other start has its own turn.
bool runs_side_by_side(const RunJob& job, Batch& batch) {
  constexpr std::int64_t kSmallSide = 2048;
  const StartGroup soups = batch.starts().soups();
  if (soups.size() < 2 || job.every || job.split || format_spec(job.write.format).is_picture())
    return false;
  const auto [width, height] = soups.soup_at(0).size;
  const std::int64_t side = std::max(width, height);
  return side <= kSmallSide && !may_take_long(job, batch, soups.at(0).outline(), side);
}

/// None if only running will tell.
std::optional<std::uint64_t> count_frames(const RunJob& job, const Starts& starts) {
  const Integer count = frames_each(job) * starts.soups().size();
  const bool may_end_early =
      job.inputs.seconds_each || (job.until_stable && (job.every || !job.keep_unsettled));
  if (may_end_early || !are_whole_boards(job.inputs) || !count.fits_ulong_p()) return std::nullopt;
  return count.get_ui();
}

/// A failure is that start's alone, unless the job must stop.
template <class Name>
void print_start(JobControl& control, const Name& name, const std::function<bool()>& print) {
  auto failure = attempt("", {}, [&] {
    if (!print()) throw StopError();
  });
  if (!failure) return;
  if (control.must_stop()) throw StopError();
  failure->error = failure->error.within({name()});
  control.fail(*failure);
}

void print_side_by_side(const RunJob& job, Batch& batch, JobControl& control, RunOutput& output) {
  output.printer().begin_start(batch.starts().soups().at(0).outline());
  batch.map(last_frame_verb(job), [&](const RunResult& result, const SweepPoint& point) {
    print_start(
        control, [&] { return result.input; },
        [&] {
          output.printer().begin_start(result.frame);
          return output.print({result.frame, {}, job.inputs.label ? result.input : "", point});
        });
  });
}

void print_ensemble(const EnsembleRun& run, Batch& batch, JobControl& control, RunOutput& output) {
  using Form = EnsembleFrames::Form;
  const Form form = prints_no_cells(run.job.write)
                        ? Form::figures
                        : (output.printer().takes_rows() ? Form::rows : Form::pattern);
  EnsembleFrames frames(run, form);
  output.printer().begin_start(run.first);
  control.host().detail(
      formatted("the starts share a small board, so the ensemble engine ({}) runs them",
                chosen_instruction_set().name));
  batch.map(run, [&](const EnsembleResult& result) {
    std::size_t start = 0;
    const std::function<bool()> print = [&] {
      for (std::size_t stop = 0; stop < result.frames.size(); ++stop) {
        if (!output.print(frames.at(result, start, stop), true)) return false;
      }
      return true;
    };
    for (; start < result.ends.size(); ++start)
      print_start(
          control, [&] { return frames.start_at(result, start).name(); }, print);
    output.end_parts();
  });
}

bool has_listed_starts(Batch& batch) {
  return batch.starts().soups().size() == 0 && batch.look_ahead(0) != nullptr;
}

void require_forwards(const RunJob& job) {
  if (job.generations < 0 || (job.every && *job.every < 1))
    throw Error("Life cannot run backwards or stand still; give counts above 0");
}

}  // namespace

RemoteWork remote_work(const RunJob& job) {
  return [job](StartGroup group, const Resources& resources) {
    group.inputs = &job.inputs;
    return group.ensemble_size > 0 ? pack(compute(EnsembleRun{job}, group, resources))
                                   : pack(compute(last_frame_verb(job), group, resources));
  };
}

void for_each_result(const RunJob& job, Host& host,
                     const std::function<void(const RunResult&)>& sink) {
  require_forwards(job);
  if (job.checkpoint)
    throw Error("a run saves what it prints, and not its results; leave this out",
                {"<<checkpoint>>"});
  RunJob last_only = job;
  last_only.every.reset();
  last_only.inputs.label = true;
  JobControl control(host);
  Backend threads;
  Batch batch(job.inputs, job.resources, {}, "", control, threads);
  if (const auto run = EnsembleRun::choose(last_only, batch)) {
    EnsembleFrames frames(*run, EnsembleFrames::Form::pattern);
    batch.map(*run, [&](const EnsembleResult& result) {
      for (std::size_t start = 0; start < result.ends.size(); ++start) {
        const PrintedFrame& last = frames.at(result, start, 0);
        sink({last.input, last.frame});
      }
    });
    if (!has_listed_starts(batch)) return;
  }
  batch.map(last_frame_verb(job), sink);
}

void run_job(const RunJob& job, Host& host, Backend&& backend) {
  require_forwards(job);
  JobControl control(host);
  RunOutput output(job, control);
  Batch batch(job.inputs, job.resources, job.checkpoint,
              formatted("run {} {}{}", job.generations, job.until_stable,
                        job.keep_unsettled ? " keep" : ""),
              control, backend);
  if (job.checkpoint) output.use_spool(*batch.checkpointer());
  const StartGroup soups = batch.starts().soups();
  if (job.write.format == Format::npy && soups.size() > 1 && !job.write.view && !job.split &&
      !soups.at(0).outline().topology.is_finite())
    throw Error(
        "the frames of an array need one size, which soups on the plane do not keep; give <<size>> "
        "or <<view>>");
  output.expect_frames(count_frames(job, batch.starts()));
  const auto ensemble = EnsembleRun::choose(job, batch);
  const bool is_ensemble = ensemble && !may_take_long(job, batch, ensemble->first, 0);
  if (is_ensemble) print_ensemble(*ensemble, batch, control, output);
  if (!is_ensemble && runs_side_by_side(job, batch)) {
    print_side_by_side(job, batch, control, output);
  } else if (!is_ensemble || has_listed_starts(batch)) {
    batch.map_in_turn([&](Start& start) {
      StartRun({job, control, backend, output, batch.checkpointer()}, start).run();
    });
  }
  output.finish();
  batch.finish();
}

void run_job(const RunJob& job, Host& host) { run_job(job, host, Backend()); }

}  // namespace life
