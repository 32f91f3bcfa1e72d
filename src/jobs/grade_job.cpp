#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "jobs/grader.hpp"
#include "jobs/junit_file.hpp"
#include "verify/grading/case_files.hpp"
#include "verify/grading/watch.hpp"

namespace life {

void require_gradable(const GradeJob& job) {
  if (const auto& rule = job.read.board.rule; rule && !rule->is_life_like())
    throw Error(
        formatted("grade tests programs with two states and the 3x3 neighbourhood, which {} is "
                  "not; give the program's output to 'life check'",
                  rule->name()));
}

GradeReport grade_command(const GradeJob& job, bool is_in_class) {
  if (job.watch) return watch_program(job, is_in_class);
  const std::vector<Suite> suites = Suite::all_for(job);
  return grade_answers(program_solver(suites, is_in_class), suites, is_in_class);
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
  const std::vector<Suite> suites = Suite::all_for(own, true);
  return stoppable(job.resources,
                   [&] { return grade_answers(function_solver(suites[0], step), suites, false); });
}

GradeReport grade_program(const GradeJob& job, Host& host) {
  if (job.command.empty())
    throw Error(
        "no program was given; write 'life grade -- COMMAND', or <<save=DIR>> for the suite alone");
  require_gradable(job);
  warn_of_unknown_placeholders(job);
  host.set_patient(true);  // only we can end the programs that we started
  GradeReport report =
      JobControl(host).until_stopped("while grading", [&] { return grade_command(job, false); });
  host.set_patient(false);
  return report;
}

Grade run_job(const GradeJob& job, Host& host) {
  if (job.command.empty() && job.save && !job.watch) {
    require_gradable(job);
    JobControl(host).until_stopped("while grading", [&] {
      const Suite suite = Suite::all_for(job)[0];
      const std::vector<TestCase> cases = suite.cases();
      for (const TestCase& test : cases) save_case(suite, test, *job.save);
      host.detail(formatted("wrote {}", plural(cases.size(), "case")));
    });
    host.finish_output(true);
    return {};
  }
  JunitFile junit(job.junit, host);
  GradeReport report = grade_program(job, host);
  host.write(to_text(report, job));
  junit.write([&] { return junit_of(report, "grade", job).to_string(); });
  host.finish_output(true);
  return std::move(report.grade);
}

}  // namespace life
