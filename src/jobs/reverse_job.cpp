#include "base/text.hpp"
#include "jobs/batch.hpp"
#include "jobs/run_output.hpp"
#include "life/search.hpp"

namespace life {

void serialize(auto& archive, ReverseResult& it) {
  archive(it.input, it.predecessor.frame, it.predecessor.margin, it.predecessor.is_least);
}

namespace {

auto reverse_verb(const ReverseJob& job) {
  return [options = job.search](const Start& start, const Resources& resources) {
    return ReverseResult{start.input, find_predecessor(start.peek(), options, resources)};
  };
}

/// A message must say which board of an array it means.
Inputs numbered(Inputs inputs) {
  inputs.label = true;
  return inputs;
}

std::string describe_absence(const ReverseResult& result, const Integer& generations) {
  const std::string when =
      generations == 1 ? "" : formatted(" {} generations earlier", generations);
  const std::optional<Integer>& margin = result.predecessor.margin;
  if (!margin) return formatted("there is no predecessor{} on this board", when);
  return formatted(
      "there is no predecessor{} within a margin of {} around the bounding box; a larger "
      "<<margin>> may find one",
      when, *margin);
}

}  // namespace

void for_each_result(const ReverseJob& job, Host& host,
                     const std::function<void(const ReverseResult&)>& sink) {
  JobControl control(host);
  Backend threads;
  Batch(numbered(job.inputs), job.resources, {}, "", control, threads).map(reverse_verb(job), sink);
}

bool run_job(const ReverseJob& job, Host& host) {
  JobControl control(host);
  RunJob printing{job.inputs, 0, {}, false, job.write, job.picture, job.resources, {}, job.split};
  RunOutput output(printing, control);
  output.expect_frames({});
  Backend threads;
  Batch batch(numbered(job.inputs), job.resources, {}, "", control, threads);
  bool found_all = true;
  batch.map(reverse_verb(job), [&](const ReverseResult& result, const SweepPoint& point) {
    Start start{result.input};
    start.point = point;
    const std::optional<Frame>& frame = result.predecessor.frame;
    if (!frame) {
      found_all = false;
      return host.notice(
          Error(describe_absence(result, job.search.generations), {start.name()}).what());
    }
    const auto failure = attempt(start.name(), {}, [&] {
      output.printer().begin_start(*frame, result.input);
      if (output.printer().needs_bounds(frame->topology))
        output.printer().set_camera({frame->pattern.bounds()});
      static_cast<void>(output.print({*frame, {}, job.inputs.label ? result.input : "", point}));
    });
    host.flush();
    if (failure) return control.fail(*failure);
    if (!job.search.fewest || result.predecessor.is_least) return;
    control.fail({Error::limit(formatted("this predecessor has {}, but is not proved least; allow "
                                         "more time",
                                         plural(frame->pattern.population().get_ui(), "cell")),
                               {start.name()}),
                  true});
  });
  output.finish();
  host.finish_output(found_all && !control.worst_failure());
  return found_all;
}

}  // namespace life
