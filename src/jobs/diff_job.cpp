#include "jobs/job_control.hpp"
#include "life/job.hpp"

namespace life {

std::optional<Difference> run_job(const DiffJob& job, Host& host) {
  JobControl control(host);
  VerifyOptions options = job.options;
  options.resources.keep_going = {};
  auto difference = control.until_stopped("while comparing",
                                          [&] { return diff(job.expected, job.actual, options); });
  if (job.format == Format::json) {
    host.write(to_json(difference));
  } else if (difference) {
    host.write(difference->to_string());
  }
  control.report_time(difference ? "different" : "same");
  control.finish_output();
  return difference;
}

}  // namespace life
