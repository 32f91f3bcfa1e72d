#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "base/warnings.hpp"
#include "jobs/job_control.hpp"
#include "jobs/junit_file.hpp"
#include "jobs/ordered_map.hpp"
#include "life/job.hpp"

namespace life {
namespace {

/// A result, with the warnings that must wait for its turn.
struct CheckedFile {
  CheckResult result;
  std::vector<std::string> warnings;
  double seconds = 0;
};

CheckedFile check_file(const CheckTarget& target, VerifyOptions options, OrderedMap& map) {
  const Stopwatch watch;
  CheckedFile file;
  options.read.warn = [&file](const std::string& text) { file.warnings.push_back(text); };
  try {
    map.within_memory([&](const Resources& resources) {
      file.warnings.clear();
      options.resources = resources;
      file.result = check(target, options);
      if (file.result.error && file.result.error->is_out_of_memory())
        throw Error(*file.result.error);
    });
  } catch (const std::exception&) {
    file.result.input = target.input;
    file.result.status = CheckResult::Status::error;
    file.result.error = as_error(std::current_exception()).within({target.input});
  }
  if (file.result.status == CheckResult::Status::skipped) file.warnings.clear();
  if (const auto& reason = file.result.skip_reason)
    Warnings(options.read).warn(reason->place(), reason->message());
  file.seconds = watch.seconds();
  return file;
}

}  // namespace

CheckTotals run_job(const CheckJob& job, Host& host) {
  using Status = CheckResult::Status;
  JobControl control(host);
  std::vector<CheckTarget> targets = find_targets(job.inputs);
  JunitFile junit_file(job.junit, host);
  for (const auto& report : {job.output_path, job.junit}) {
    if (report) set_aside_report(*report, targets);
  }
  OrderedMap map(job.options.resources, control.token(), targets.size() > 1);
  const bool as_json = job.format == Format::json;
  JunitReport junit;
  CheckTotals totals;
  const auto report = [&](std::size_t index, const CheckedFile& file) {
    if (targets.size() > 1)
      control.status = [&, index](const Progress&) {
        return formatted("file {} of {}", index + 1, targets.size());
      };

    const CheckResult& result = file.result;
    if (control.must_stop() && result.status != Status::failed)
      throw control.stopped("at " + result.input);
    for (const std::string& warning : file.warnings) {
      if (job.options.read.warn) job.options.read.warn(warning);
    }
    if (as_json || result.status != Status::skipped || job.list_skipped)
      host.write(as_json ? to_json(result) : to_text(result, job.colour));
    if (result.error) control.fail({*result.error});
    if (job.junit)
      junit.add_timed(result, job.junit_times ? std::optional(file.seconds) : std::nullopt);
    totals.add(result.status);
  };
  map.run(
      targets.size(),
      [&](std::size_t index) { return check_file(targets[index], job.options, map); }, report);

  host.write(as_json ? to_json(totals) : to_text(totals));
  if (totals.skipped == targets.size())
    control.fail(
        {Error("nothing was checked; save a run with <<every>>, or add a life-expect claim to a "
               "pattern")});
  junit_file.write([&] { return junit.to_string(); });
  control.report_time(plural(targets.size(), "file"));
  host.finish_output(true);  // a report is whole even when it tells of errors
  return totals;
}

}  // namespace life
