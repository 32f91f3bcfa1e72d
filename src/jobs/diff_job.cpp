#include "base/formatted.hpp"
#include "jobs/batch_runner.hpp"
#include "life/job.hpp"

namespace life {

std::optional<Difference> run_job(const DiffJob& job, Host& host) {
  JobControl control(host);
  const BatchRunner runner(job.options.resources, control, false);
  VerifyOptions options = job.options;
  options.resources = runner.resources();
  auto difference = diff(job.expected, job.actual, options);
  if (job.format == Format::json) {
    host.write(to_json(difference));
  } else if (difference) {
    host.write(difference->to_string());
  }
  host.detail(formatted("{} in {:.3f} s", difference ? "different" : "same", control.seconds()));
  control.finish_output();
  return difference;
}

}  // namespace life
