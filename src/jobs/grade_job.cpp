#include <algorithm>

#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "io/output_file.hpp"
#include "jobs/batch_runner.hpp"
#include "life/grade.hpp"
#include "verify/check.hpp"
#include "verify/diagnosis.hpp"
#include "verify/grading/examinee.hpp"
#include "verify/grading/grade_report.hpp"
#include "verify/grading/marker.hpp"
#include "verify/grading/shrink.hpp"

namespace life {
namespace {

class Grading {
 public:
  Grading(const GradeJob& job, const JobControl& control)
      : job_(job),
        control_(control),
        syllabus_(job),
        examinee_(syllabus_),
        marker_(syllabus_),
        suite_(syllabus_.suite()),
        seconds_(suite_.size()) {}

  void save_suite() const {
    for (const Exercise& exercise : suite_) examinee_.save(exercise, job_.save.value());
    control_.host().detail(formatted("wrote {}", plural(suite_.size(), "case")));
  }

  /// How long the program took on each case.
  [[nodiscard]] const std::vector<double>& seconds() const noexcept { return seconds_; }

  Grade run() {
    run_suite();
    if (simplest_) find_smallest(*simplest_);
    name_mistakes();
    for (const CheckResult& result : grade_.cases) grade_.totals.add(result.status);
    return std::move(grade_);
  }

 private:
  using Status = CheckResult::Status;
  static constexpr int kMostBreakdowns = 3;

  Marking mark(const Exercise& exercise, const ChildOutcome& outcome) {
    StopScope::poll();  // a program that we ended has not failed
    if (auto reason = examinee_.breakdown(outcome))
      return {Marking::Verdict::broken, std::move(*reason)};
    Marking marking = marker_.mark(exercise, outcome.output);
    is_all_observed_ = is_all_observed_ && (marking.verdict != Marking::Verdict::wrong ||
                                            !marking.observations.empty());
    std::ranges::move(marking.observations, std::back_inserter(observations_));
    return marking;
  }

  void run_suite() {
    BatchRunner batch(job_.resources, control_, true);
    for (const Exercise& exercise : suite_)
      grade_.cases.push_back({exercise.name, Status::skipped, 0, 0, {}, {}});
    std::size_t started = 0;
    const auto goes_on = [&] { return breakdowns_ < kMostBreakdowns; };
    const auto next = [&]() -> Task {
      if (started == suite_.size() || !goes_on()) return {};
      return [&, index = started++]() -> Delivery {
        if (!goes_on()) return [] {};
        ChildOutcome outcome = examinee_.run(
            suite_[index], [&] { return goes_on() && batch.resources().keep_going({}); });
        return [&, index, outcome = std::move(outcome)] {
          if (!goes_on()) return;
          seconds_[index] = outcome.seconds;
          record(suite_[index], mark(suite_[index], outcome), grade_.cases[index]);
        };
      };
    };
    batch.run(next, [&] { return formatted("case {} of {}", started, suite_.size()); });
  }

  void record(const Exercise& exercise, Marking marking, CheckResult& result) {
    result.status = marking.verdict == Marking::Verdict::right ? Status::passed : Status::failed;
    if (marking.verdict != Marking::Verdict::broken) result.frames = 1;
    if (result.status == Status::passed) return;
    Difference difference = marking.difference.value_or(Difference{});
    difference.place = {exercise.name};
    difference.message = marking.reason;
    result.differences.push_back(std::move(difference));
    if (job_.save) examinee_.save(exercise, *job_.save);
    const auto complexity = [](const Exercise& one) {
      return std::tuple(one.generations, one.cells.population(), one.size.width * one.size.height);
    };
    if (marking.verdict == Marking::Verdict::broken) {
      ++breakdowns_;
    } else if (!simplest_ || complexity(exercise) < complexity(*simplest_)) {
      simplest_ = exercise;
      simplest_answer_ = std::move(marking.last);
    }
  }

  void find_smallest(Exercise failing) {
    bool hangs = false;
    failing.name = "smallest";
    const Exercise smallest = shrink(std::move(failing), syllabus_, [&](const Exercise& exercise) {
      if (hangs) return false;
      const ChildOutcome outcome = examinee_.run(exercise, [&] {
        control_.host().poll([] { return "shrinking a failure"; });
        return !control_.must_stop();
      });
      hangs = outcome.end == ChildOutcome::End::timed_out;
      Marking marking = mark(exercise, outcome);
      if (marking.verdict == Marking::Verdict::wrong) simplest_answer_ = std::move(marking.last);
      return marking.verdict == Marking::Verdict::wrong;
    });
    if (job_.save) examinee_.save(smallest, *job_.save);
    const Frame start = syllabus_.start_of(smallest);
    grade_.smallest = {start, smallest.generations,
                       advance(start, smallest.generations, job_.resources).pattern,
                       simplest_answer_};
  }

  void name_mistakes() {
    constexpr std::size_t kMostMistakes = 3;
    const Rule asked = job_.read.board.rule.value_or(Rule());
    if (breakdowns_ == 0 && !simplest_) grade_.rule = asked;
    if (!simplest_ || !is_all_observed_) return;
    const auto diagnoses = diagnose(std::move(observations_), asked, {kMostMistakes, true});
    if (diagnoses.empty()) return;
    grade_.mistakes = diagnoses[0].mistakes;
    grade_.rule = diagnoses[0].rule;
    for (CheckResult& result : grade_.cases) {
      if (result.status != Status::failed || result.frames == 0) continue;
      for (const Mistake& mistake : grade_.mistakes)
        result.differences[0].hints.push_back(formatted("{}: {}", mistake.code, mistake.text));
    }
  }

  const GradeJob& job_;
  const JobControl& control_;
  Syllabus syllabus_;
  Examinee examinee_;
  Marker marker_;
  std::vector<Exercise> suite_;
  std::vector<double> seconds_;
  Grade grade_;
  std::atomic<int> breakdowns_{0};
  std::vector<Observation> observations_;
  bool is_all_observed_ = true;  // no wrong answer was too large to replay
  std::optional<Exercise> simplest_;
  Pattern simplest_answer_;
};

/// Does all or part of the grading, for as long as the host allows.
void while_allowed(const JobControl& control, const std::function<void()>& work) try {
  const auto keep_going = [&](const Progress& /*progress*/) {
    control.host().poll([] { return "judging the answers"; });
    return !control.must_stop();
  };
  stoppable(keep_going, work);
} catch (const StopError&) {
  throw control.stopped("while grading");
}

}  // namespace

Grade run_job(const GradeJob& job, Host& host) {
  if (job.command.empty() && !job.save)
    throw Error(
        "no program was given; write 'life grade -- COMMAND', or --save DIR for the suite alone");
  if (const auto& rule = job.read.board.rule; rule && !rule->is_life_like())
    throw Error(
        formatted("grade tests programs with two states and the 3x3 neighbourhood, which {} is "
                  "not; give the program's output to 'life check'",
                  rule->name()));
  const JobControl control(host);
  Grade grade;
  if (job.command.empty()) {
    while_allowed(control, [&] { Grading(job, control).save_suite(); });
    host.finish_output(true);
    return grade;
  }
  std::optional<OutputFile> junit_file;
  if (job.junit) {
    refuse_golden_file(*job.junit);
    host.remove_on_exit(junit_file.emplace(*job.junit).unfinished_path());
  }
  host.set_patient(true);  // only we can end the programs that we started
  std::vector<double> seconds;
  while_allowed(control, [&] {
    Grading grading(job, control);
    grade = grading.run();
    seconds = grading.seconds();
  });
  host.set_patient(false);
  host.write(grade_report(grade, job));
  if (junit_file) {
    JunitReport junit("grade");
    for (std::size_t i = 0; i < grade.cases.size(); ++i)
      junit.add_timed(grade.cases[i], job.junit_times ? std::optional(seconds[i]) : std::nullopt);
    junit_file->write(junit.to_string());
    junit_file->commit();
  }
  host.finish_output(true);
  return grade;
}

}  // namespace life
