#include "jobs/grader.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/machine.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "jobs/ordered_map.hpp"
#include "verify/diagnosis.hpp"
#include "verify/grading/answer_key.hpp"
#include "verify/grading/case_files.hpp"
#include "verify/grading/findings.hpp"
#include "verify/grading/shrink.hpp"

namespace life {
namespace {

using Status = CheckResult::Status;

/// The answers, as they fare on one topology.
struct Standing {
  const Suite* suite;
  std::vector<Marking> markings = {};
  std::vector<Diagnosis> diagnoses = {};

  [[nodiscard]] auto count(Marking::Verdict verdict) const {
    return std::ranges::count(markings, verdict, &Marking::verdict);
  }

  void diagnose_answers() {
    constexpr std::size_t kMostMistakes = 3;
    std::vector<Observation> observations;
    diagnoses.clear();
    for (const Marking& marking : markings) {
      // One that was too large to replay might refute any explanation.
      if (marking.verdict == Marking::Verdict::wrong && marking.observations.empty()) return;
      observations.insert(observations.end(), marking.observations.begin(),
                          marking.observations.end());
    }
    if (count(Marking::Verdict::wrong) > 0)
      diagnoses = diagnose(std::move(observations), suite->job().read.board.rule.value_or(Rule()),
                           {kMostMistakes, true});
  }
};

class Grader {
 public:
  Grader(const AnswerSource& ask, std::span<const Suite> suites, bool is_in_class)
      : ask_(ask),
        job_(suites[0].job()),

        is_in_class_(is_in_class),
        cases_(suites[0].cases()) {
    for (const Suite& suite : suites) standings_.push_back({&suite});
    report_.seconds.resize(cases_.size());
  }

  GradeReport run() && {
    ask_all();
    Standing& standing = best_standing();
    const std::size_t answered = standing.markings.size();
    if (standing.count(Marking::Verdict::wrong) > 0) find_smallest(standing);
    standing.diagnose_answers();
    standing.markings.resize(answered);
    if (standings_.size() > 1 &&
        standing.count(Marking::Verdict::broken) < std::ssize(standing.markings))
      report_.topology = standing.suite->topology_name();
    record(standing);
    for (std::string& remark : report_.remarks) remark = worded(remark);
    return std::move(report_);
  }

 private:
  static constexpr int kMostBreakdowns = 3;

  void ask_all() {
    OrderedMap map(batch_resources(job_), StopToken::current(), true);
    int breakdowns = 0;
    const auto deliver = [&](std::size_t index, const std::function<Answer()>& get_answer) {
      const Answer answer = get_answer();
      report_.seconds[index] = answer.seconds;
      for (Standing& standing : standings_)
        standing.markings.push_back(AnswerKey(*standing.suite, cases_[index]).mark(answer));
      const auto is_broken = [](const Standing& standing) {
        return standing.markings.back().verdict == Marking::Verdict::broken;
      };
      if (std::ranges::all_of(standings_, is_broken))
        breakdowns += answer.has_hung && is_in_class_ ? kMostBreakdowns : 1;
      if (breakdowns >= kMostBreakdowns) map.abandon();
    };
    map.run(
        cases_.size(), [&](std::size_t index) { return ask_(cases_[index]); }, deliver);
  }

  /// The one with no failure, or else with the fewest mistakes, or else with the fewest failures.
  Standing& best_standing() {
    const auto failures = [](const Standing& standing) {
      return std::ssize(standing.markings) - standing.count(Marking::Verdict::right);
    };
    std::ranges::stable_sort(standings_, {}, failures);
    if (standings_.size() == 1 || standings_[0].count(Marking::Verdict::wrong) == 0)
      return standings_[0];
    for (Standing& standing : standings_) standing.diagnose_answers();
    return *std::ranges::min_element(standings_, {}, [](const Standing& standing) {
      return standing.diagnoses.empty() ? SIZE_MAX : standing.diagnoses[0].mistakes.size();
    });
  }

  /// Its markings are added to the standing's, as more evidence.
  void find_smallest(Standing& standing) {
    constexpr double kMostSecondsAsleep = 3;
    const Suite& suite = *standing.suite;
    const auto complexity = [&](std::size_t index) {
      const Exercise& one = cases_[index];
      return std::tuple(standing.markings[index].verdict != Marking::Verdict::wrong,
                        one.generations, one.cells.population(), one.size.width * one.size.height);
    };
    std::size_t simplest = 0;
    for (std::size_t index = 1; index < standing.markings.size(); ++index) {
      if (complexity(index) < complexity(simplest)) simplest = index;
    }
    Exercise failing = cases_[simplest];
    failing.name = "smallest";
    const Stopwatch watch;
    bool gives_up = false;
    const Exercise smallest = shrink(std::move(failing), suite, [&](const Exercise& exercise) {
      if (gives_up) return false;
      const Answer answer = ask_(exercise)();
      gives_up = answer.has_hung || (job_.endless && watch.seconds() > kMostSecondsAsleep);
      const bool is_wrong =
          standing.markings.emplace_back(AnswerKey(suite, exercise).mark(answer)).verdict ==
          Marking::Verdict::wrong;
      if (is_wrong) simplest = standing.markings.size() - 1;
      return is_wrong;
    });
    if (job_.save) save_case(suite, smallest, *job_.save);
    const Frame start = suite.start_of(smallest);
    const Marking& marking = standing.markings[simplest];
    report_.grade.smallest = {start, marking.generations,
                              advance(start, marking.generations, job_.resources).pattern,
                              marking.last};
  }

  void record(const Standing& standing) {
    Grade& grade = report_.grade;
    if (standing.count(Marking::Verdict::right) == std::ssize(cases_))
      grade.rule = job_.read.board.rule.value_or(Rule());
    if (!standing.diagnoses.empty()) {
      grade.mistakes = standing.diagnoses[0].mistakes;
      grade.rule = standing.diagnoses[0].rule;
    }
    Findings findings;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      CheckResult& result =
          grade.cases.emplace_back(CheckResult{cases_[index].name, Status::skipped, 0, 0, {}, {}});
      if (index < standing.markings.size())
        record_case(*standing.suite, cases_[index], standing.markings[index], result, findings);
      grade.totals.add(result.status);
    }
    report_.marks = findings.marks(grade.mistakes);
    if (grade.smallest && grade.mistakes.empty())
      report_.remarks.emplace_back("None of the usual mistakes gives all of these answers.");
    if (const std::string known = findings.describe(); !known.empty() && grade.mistakes.empty())
      report_.remarks.push_back(formatted("It is {}.", known));
    for (const Mistake& mistake : grade.mistakes) {
      if (mistake.code == "other-topology")
        report_.remarks.push_back(
            formatted("If that is meant, add <<topology={}>>, or <<topology=any>>.",
                      mistake.text.substr(mistake.text.rfind(' ') + 1)));
    }
    if (standing.markings.size() > 1 &&
        std::ranges::none_of(
            standing.markings,
            [](const Marking& marking) { return marking.verdict == Marking::Verdict::right; }) &&
        grade.smallest && grade.mistakes.empty())
      report_.remarks.emplace_back(
          "If it makes its own start, use <<watch>>. If its board has one size, give <<size>>.");
  }

  void record_case(const Suite& suite, const Exercise& exercise, const Marking& marking,
                   CheckResult& result, Findings& findings) const {
    const Topology board = suite.start_of(exercise).topology;
    result.status = marking.verdict == Marking::Verdict::right ? Status::passed : Status::failed;
    result.frames = marking.verdict == Marking::Verdict::broken ? 0 : 1;
    if (result.status == Status::passed) return findings.add_right(board, marking.generations);
    Difference& difference =
        result.differences.emplace_back(marking.difference.value_or(Difference{}));
    difference.place = {exercise.name};
    difference.message = worded(marking.reason);
    if (job_.save) save_case(suite, exercise, *job_.save);
    if (marking.verdict == Marking::Verdict::broken) return findings.add_broken(board);
    findings.add_wrong(board, difference.generation.value_or(exercise.generations).get_si(),
                       marking.wrong_cells);
    for (const Mistake& mistake : report_.grade.mistakes)
      difference.hints.push_back(formatted("{}: {}", mistake.code, mistake.text));
  }

  const AnswerSource& ask_;
  const GradeJob& job_;

  bool is_in_class_;
  std::vector<Exercise> cases_;
  std::vector<Standing> standings_;
  GradeReport report_;
};

}  // namespace

Resources batch_resources(const GradeJob& job) {
  constexpr unsigned kSleepersEachCore = 4;
  Resources resources = job.resources;
  if ((job.endless || job.watch) && resources.threads == 0)
    resources.threads = kSleepersEachCore * available_threads();
  return resources;
}

GradeReport grade_answers(const AnswerSource& ask, std::span<const Suite> suites,
                          bool is_in_class) {
  return Grader(ask, suites, is_in_class).run();
}

}  // namespace life
