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
struct TopologyResults {
  const Suite* suite;
  std::vector<Assessment> assessments = {};
  std::vector<Diagnosis> diagnoses = {};

  [[nodiscard]] auto count(Assessment::Verdict verdict) const {
    return std::ranges::count(assessments, verdict, &Assessment::verdict);
  }

  void diagnose_answers() {
    constexpr std::size_t kMostMistakes = 3;
    std::vector<Observation> observations;
    diagnoses.clear();
    for (const Assessment& assessment : assessments) {
      // One that was too large to replay might refute any explanation.
      if (assessment.verdict == Assessment::Verdict::wrong && assessment.observations.empty())
        return;
      observations.insert(observations.end(), assessment.observations.begin(),
                          assessment.observations.end());
    }
    if (count(Assessment::Verdict::wrong) > 0)
      diagnoses = diagnose(std::move(observations), suite->job().read.board.rule.value_or(Rule()),
                           {kMostMistakes, true});
  }
};

class Grader {
 public:
  Grader(const AnswerSource& ask, std::span<const Suite> suites, bool is_in_class)
      : ask_(ask), job_(suites[0].job()), is_in_class_(is_in_class), cases_(suites[0].cases()) {
    for (const Suite& suite : suites) by_topology_.push_back({&suite});
    report_.seconds.resize(cases_.size());
  }

  GradeReport run() && {
    ask_all();
    TopologyResults& results = best_results();
    const std::size_t answered = results.assessments.size();
    if (results.count(Assessment::Verdict::wrong) > 0) find_smallest(results);
    results.diagnose_answers();
    results.assessments.resize(answered);
    if (by_topology_.size() > 1 &&
        results.count(Assessment::Verdict::broken) < std::ssize(results.assessments))
      report_.topology = results.suite->topology_name();
    record(results);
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
      for (TopologyResults& results : by_topology_)
        results.assessments.push_back(AnswerKey(*results.suite, cases_[index]).mark(answer));
      const auto is_broken = [](const TopologyResults& results) {
        return results.assessments.back().verdict == Assessment::Verdict::broken;
      };
      if (std::ranges::all_of(by_topology_, is_broken))
        breakdowns += answer.has_hung && is_in_class_ ? kMostBreakdowns : 1;
      if (breakdowns >= kMostBreakdowns) map.abandon();
    };
    map.run(
        cases_.size(), [&](std::size_t index) { return ask_(cases_[index]); }, deliver);
  }

  /// The one with no failure, or else with the fewest mistakes, or else with the fewest failures.
  TopologyResults& best_results() {
    const auto failures = [](const TopologyResults& results) {
      return std::ssize(results.assessments) - results.count(Assessment::Verdict::right);
    };
    std::ranges::stable_sort(by_topology_, {}, failures);
    if (by_topology_.size() == 1 || by_topology_[0].count(Assessment::Verdict::wrong) == 0)
      return by_topology_[0];
    for (TopologyResults& results : by_topology_) results.diagnose_answers();
    return *std::ranges::min_element(by_topology_, {}, [](const TopologyResults& results) {
      return results.diagnoses.empty() ? SIZE_MAX : results.diagnoses[0].mistakes.size();
    });
  }

  /// Its assessments are added to the results, as more evidence.
  void find_smallest(TopologyResults& results) {
    constexpr double kMostSecondsAsleep = 3;
    const Suite& suite = *results.suite;
    const auto complexity = [&](std::size_t index) {
      const TestCase& one = cases_[index];
      return std::tuple(results.assessments[index].verdict != Assessment::Verdict::wrong,
                        one.generations, one.cells.population(), one.size.width * one.size.height);
    };
    std::size_t simplest = 0;
    for (std::size_t index = 1; index < results.assessments.size(); ++index) {
      if (complexity(index) < complexity(simplest)) simplest = index;
    }
    TestCase failing = cases_[simplest];
    failing.name = "smallest";
    const Stopwatch watch;
    bool gives_up = false;
    const TestCase smallest = shrink(std::move(failing), suite, [&](const TestCase& test) {
      if (gives_up) return false;
      const Answer answer = ask_(test)();
      gives_up = answer.has_hung || (job_.endless && watch.seconds() > kMostSecondsAsleep);
      const bool is_wrong =
          results.assessments.emplace_back(AnswerKey(suite, test).mark(answer)).verdict ==
          Assessment::Verdict::wrong;
      if (is_wrong) simplest = results.assessments.size() - 1;
      return is_wrong;
    });
    if (job_.save) save_case(suite, smallest, *job_.save);
    const Frame start = suite.start_of(smallest);
    const Assessment& assessment = results.assessments[simplest];
    report_.grade.smallest = {start, assessment.generations,
                              advance(start, assessment.generations, job_.resources).pattern,
                              assessment.last};
  }

  void record(const TopologyResults& results) {
    Grade& grade = report_.grade;
    if (results.count(Assessment::Verdict::right) == std::ssize(cases_))
      grade.rule = job_.read.board.rule.value_or(Rule());
    if (!results.diagnoses.empty()) {
      grade.mistakes = results.diagnoses[0].mistakes;
      grade.rule = results.diagnoses[0].rule;
    }
    Findings findings;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      CheckResult& result =
          grade.cases.emplace_back(CheckResult{cases_[index].name, Status::skipped, 0, 0, {}, {}});
      if (index < results.assessments.size())
        record_case(*results.suite, cases_[index], results.assessments[index], result, findings);
      grade.totals.add(result.status);
    }
    report_.marks = findings.marks(grade);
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
    if (results.assessments.size() > 1 &&
        std::ranges::none_of(results.assessments,
                             [](const Assessment& assessment) {
                               return assessment.verdict == Assessment::Verdict::right;
                             }) &&
        grade.smallest && grade.mistakes.empty())
      report_.remarks.emplace_back(
          "If it makes its own start, use <<watch>>. If its board has one size, give <<size>>.");
    if (grade.smallest && ignores_cells(grade) && !job_.command.empty() &&
        job_.give == Format::grid)
      report_.remarks.push_back(
          formatted("It may not know the glyphs that it is given, which are {}; name its live and "
                    "its dead one with <<glyphs>>.",
                    quote(job_.glyphs.value_or("*·"))));
  }

  void record_case(const Suite& suite, const TestCase& test, const Assessment& assessment,
                   CheckResult& result, Findings& findings) const {
    const Topology board = suite.start_of(test).topology;
    result.status =
        assessment.verdict == Assessment::Verdict::right ? Status::passed : Status::failed;
    result.frames = assessment.verdict == Assessment::Verdict::broken ? 0 : 1;
    if (result.status == Status::passed) return findings.add_right(board, assessment.generations);
    Difference& difference =
        result.differences.emplace_back(assessment.difference.value_or(Difference{}));
    difference.place = {test.name};
    difference.message = worded(assessment.reason);
    if (job_.save) save_case(suite, test, *job_.save);
    if (assessment.verdict == Assessment::Verdict::broken) return findings.add_broken(board);
    findings.add_wrong(board, difference.generation.value_or(test.generations).get_si(),
                       assessment.wrong_cells);
    for (const Mistake& mistake : report_.grade.mistakes)
      difference.hints.push_back(formatted("{}: {}", mistake.code, mistake.text));
  }

  const AnswerSource& ask_;
  const GradeJob& job_;
  bool is_in_class_;
  std::vector<TestCase> cases_;
  std::vector<TopologyResults> by_topology_;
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
