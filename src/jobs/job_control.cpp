#include "jobs/job_control.hpp"

#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "io/output_file.hpp"

namespace life {

bool StartTimer::has_run_out() const {
  return *has_run_out_ = seconds_ && watch_.seconds() > *seconds_;
}

Resources StartTimer::limit(Resources resources) const {
  if (seconds_) {
    resources.keep_going = [timer = *this,
                            others = resources.keep_going](const Progress& progress) {
      return others(progress) && !timer.has_run_out();
    };
  }
  return resources;
}

void JobControl::fail(const Error& error, const std::string& input, const StartTimer& timer) {
  if (!timer.has_stopped_work()) return fail(error);
  host_.fail(Error::limit("the time for this start ran out, with no answer; raise --timeout-each",
                          {input}));
}

void JobControl::fail(const Error& error) {
  if (worst_ != Error::Kind::limit) worst_ = error.kind();
  host_.fail(error);
}

Error JobControl::stopped(std::string_view where) const {
  return Error::limit(host_.stop() == Host::Stop::timeout
                          ? formatted("the time ran out {}, with no answer; raise --timeout", where)
                          : formatted("interrupted {}", where));
}

Error JobControl::stopped_and_saved(std::string_view where, const std::string& path) const {
  return Error::limit(
      formatted("{} {}; the state is saved, and the same command resumes from it",
                host_.stop() == Host::Stop::timeout ? "the time ran out" : "interrupted", where),
      {path});
}

std::optional<Error> JobControl::attempt(const std::string& input,
                                         const std::function<void()>& work) const {
  try {
    work();
    return std::nullopt;
  } catch (const WriteError&) {
    throw;
  } catch (const StopError& error) {
    if (must_stop()) throw stopped("at " + input);
    return error.within({input});
  } catch (const std::exception&) {
    if (must_stop()) throw;
    return as_error(std::current_exception()).within({input});
  }
}

}  // namespace life
