#include "jobs/job_control.hpp"

#include <thread>

#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "io/output_file.hpp"
#include "jobs/progress.hpp"

namespace life {

std::optional<Failure> attempt(const std::string& input, const StopToken& job,
                               const std::function<void()>& work, std::optional<double> seconds,
                               const Clock& clock) {
  const StopToken token = job.with_deadline(seconds, clock);
  try {
    stoppable(token, work);
    return std::nullopt;
  } catch (const WriteError&) {
    throw;
  } catch (const FatalError&) {
    throw;
  } catch (const std::exception& error) {
    // Ctrl-C may have cut a pipe short, so a failure at that time says nothing of the input.
    if (job.stop_requested()) throw StopError({input});
    if (dynamic_cast<const StopError*>(&error) == nullptr || !token.is_overdue())
      return Failure{as_error(std::current_exception()).within({input})};
    return Failure{
        Error::limit("the time for this start ran out, with no answer; raise <<timeout_each>>",
                     {input}),
        true};
  }
}

JobControl::JobControl(Host& host)
    : status(describe_progress),
      host_(host),
      token_([this, own = std::this_thread::get_id()](const Progress& progress) {
        if (std::this_thread::get_id() == own) host_.poll([&] { return status(progress); });
        return !must_stop();
      }) {}

FatalError JobControl::stopped(std::string_view where, const std::string& checkpoint) const {
  const bool is_timeout = host_.stop() == Host::Stop::timeout;
  return FatalError(Error::limit(
      formatted("{} {}{}", is_timeout ? "the time ran out" : "interrupted", where,
                !checkpoint.empty() ? "; the state is saved, and the same command resumes from it"
                : is_timeout        ? ", with no answer; raise <<timeout>>"
                                    : ""),
      {checkpoint}));
}

void JobControl::fail(const Failure& failure) {
  if (!failure.is_given_up && worst_ != Error::Kind::limit) worst_ = failure.error.kind();
  host_.fail(failure.error);
}

void JobControl::report_time(std::string_view items) const {
  host_.detail(formatted("{} in {:.3f} s", items, watch_.seconds()));
}

void run_for(Host& host, const std::function<void()>& work) {
  JobControl(host).until_stopped("before the end", work);
}

}  // namespace life
