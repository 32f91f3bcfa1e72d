#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "io/output_file.hpp"
#include "jobs/grader.hpp"
#include "verify/check.hpp"
#include "verify/grading/case_files.hpp"
#include "verify/grading/watch.hpp"

namespace life {
namespace {

/// Does all or part of the grading, for as long as the host allows.
template <class Work>
auto while_allowed(const JobControl& control, const Work& work) try {
  const auto keep_going = [&](const Progress& /*progress*/) {
    control.host().poll([] { return "judging the answers"; });
    return !control.must_stop();
  };
  return stoppable(keep_going, work);
} catch (const StopError&) {
  throw control.stopped("while grading");
}

/// For a caller that has only `Resources::keep_going`.
class SilentHost final : public Host {
 public:
  explicit SilentHost(const Resources& resources) : resources_(resources) {}

  void write(std::string_view /*bytes*/) override {}
  void poll(const std::function<std::string()>& /*progress*/) override {
    if (resources_.keep_going && !resources_.keep_going({0, 0, kNoEngine})) stop_ = Stop::interrupt;
  }
  [[nodiscard]] Stop stop() const override { return stop_; }

 private:
  const Resources& resources_;
  std::atomic<Stop> stop_ = Stop::none;
};

}  // namespace

void require_gradable(const GradeJob& job) {
  if (const auto& rule = job.read.board.rule; rule && !rule->is_life_like())
    throw Error(
        formatted("grade tests programs with two states and the 3x3 neighbourhood, which {} is "
                  "not; give the program's output to 'life check'",
                  rule->name()));
}

GradeReport grade_command(const GradeJob& job, Host& host, bool is_in_class) {
  const JobControl control(host);
  return while_allowed(control, [&] {
    if (job.watch) {
      return watch_program(job, is_in_class, [&] {
        host.poll([] { return "watching"; });
        return !control.must_stop();
      });
    }
    const std::vector<Suite> suites = Suite::all_for(job);
    return grade_answers(*program_solver(suites, is_in_class), suites, control, is_in_class);
  });
}

JunitReport junit_of(const GradeReport& report, const std::string& name, const GradeJob& job) {
  JunitReport junit(name);
  for (std::size_t i = 0; i < report.grade.cases.size(); ++i)
    junit.add_timed(report.grade.cases[i],
                    job.junit_times ? std::optional(report.seconds.at(i)) : std::nullopt);
  return junit;
}

GradeReport grade_function(const StepFunction& step, const GradeJob& job) {
  require_gradable(job);
  GradeJob own{{},       job.read, job.generations, {}, {}, {}, job.tiny,
               job.seed, 0,        job.resources,   {}, {}};
  own.resources.threads = 1;
  SilentHost host(job.resources);
  const JobControl control(host);
  const std::vector<Suite> suites = Suite::all_for(own, true);
  return while_allowed(control, [&] {
    return grade_answers(*function_solver(suites, step), suites, control, false);
  });
}

GradeReport grade_program(const GradeJob& job, Host& host) {
  if (job.command.empty())
    throw Error(
        "no program was given; write 'life grade -- COMMAND', or --save DIR for the suite alone");
  require_gradable(job);
  warn_of_unknown_placeholders(job);
  host.set_patient(true);  // only we can end the programs that we started
  GradeReport report = grade_command(job, host, false);
  host.set_patient(false);
  return report;
}

Grade run_job(const GradeJob& job, Host& host) {
  if (job.command.empty() && job.save && !job.watch) {
    require_gradable(job);
    while_allowed(JobControl(host), [&] {
      const Suite suite = Suite::all_for(job)[0];
      const std::vector<Exercise> cases = suite.cases();
      for (const Exercise& exercise : cases) save_case(suite, exercise, *job.save);
      host.detail(formatted("wrote {}", plural(cases.size(), "case")));
    });
    host.finish_output(true);
    return {};
  }
  std::optional<OutputFile> junit_file;
  if (job.junit) {
    refuse_golden_file(*job.junit);
    host.remove_on_exit(junit_file.emplace(*job.junit).unfinished_path());
  }
  GradeReport report = grade_program(job, host);
  host.write(to_text(report, job));
  if (junit_file) {
    junit_file->write(junit_of(report, "grade", job).to_string());
    junit_file->commit();
  }
  host.finish_output(true);
  return std::move(report.grade);
}

}  // namespace life
