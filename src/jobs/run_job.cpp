#include "jobs/batch.hpp"
#include "jobs/start_run.hpp"

namespace life {

void serialize(auto& archive, RunResult& it) { archive(it.input, it.frame); }

namespace {

auto last_frame_verb(const RunJob& job) {
  return [job](const Start& start, const Resources& resources) {
    const Frame first = start.peek();
    const Repeat end = find_end(job, first, resources);
    RunResult result{start.input, advance(first, end.after, resources)};
    if (job.until_stable) result.frame.period = end.period;
    return result;
  };
}

/// Small soups that give one frame each go whole to the threads. Any other start has its own turn,
/// as does one that may take so long that a checkpoint must be able to save within it.
bool runs_side_by_side(const RunJob& job, Batch& batch) {
  constexpr std::int64_t kSmallSide = 2048;
  constexpr double kMostUnsavedUpdates = 1e10;
  const auto [first, count] = batch.starts().soups().soups;
  const std::int64_t side = std::max(first.size.width, first.size.height);
  if (count < 2 || side > kSmallSide || job.every || job.split ||
      format_spec(job.write.format).is_picture())
    return false;
  if (!job.checkpoint) return true;
  const Frame outline = batch.starts().soups().at(0).outline();
  const Integer reach = side + 2 * job.generations;
  const auto [width, height] = outline.topology.size();
  const Integer cells =
      outline.topology.is_finite() ? Integer(Integer(width) * height) : reach * reach;
  return outline.rule.is_life_like() && cells * job.generations <= kMostUnsavedUpdates &&
         batch.checkpointer()->resumed_start() == nullptr;
}

void require_forwards(const RunJob& job) {
  if (job.generations < 0 || (job.every && *job.every < 1))
    throw Error("Life cannot run backwards or stand still; give counts above 0");
}

}  // namespace

RemoteWork remote_work(const RunJob& job) { return remote_work(last_frame_verb(job), job.inputs); }

void for_each_result(const RunJob& job, Host& host,
                     const std::function<void(const RunResult&)>& sink) {
  require_forwards(job);
  if (job.checkpoint)
    throw Error("a run saves what it prints, and not its results; leave this out",
                {"<<checkpoint>>"});
  JobControl control(host);
  Backend threads;
  Batch(job.inputs, job.resources, {}, "", control, threads).map(last_frame_verb(job), sink);
}

void run_job(const RunJob& job, Host& host, Backend&& backend) {
  require_forwards(job);
  JobControl control(host);
  RunOutput output(job, control);
  Batch batch(job.inputs, job.resources, job.checkpoint,
              formatted("run {} {}", job.generations, job.until_stable), control, backend);
  if (job.checkpoint) output.use_spool(*batch.checkpointer());
  if (!runs_side_by_side(job, batch)) {
    batch.map_in_turn([&](Start& start) {
      StartRun({job, control, backend, output, batch.checkpointer()}, start).run();
    });
  } else {
    output.printer().begin_start(batch.starts().soups().at(0).outline());
    batch.map(last_frame_verb(job), [&](const RunResult& result) {
      const auto failure = attempt(result.input, {}, [&] {
        output.printer().begin_start(result.frame);
        if (!output.print({result.frame, {}, job.inputs.label ? result.input : ""}))
          throw StopError();
      });
      if (failure && control.must_stop()) throw StopError();
      if (failure) control.fail(*failure);
    });
  }
  output.finish();
  batch.finish();
}

void run_job(const RunJob& job, Host& host) { run_job(job, host, Backend()); }

}  // namespace life
