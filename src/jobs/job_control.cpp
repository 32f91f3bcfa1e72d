#include "jobs/job_control.hpp"

#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "io/output_file.hpp"

namespace life {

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
  } catch (const std::exception&) {
    if (must_stop()) throw;
    return as_error(std::current_exception()).within({input});
  }
}

}  // namespace life
