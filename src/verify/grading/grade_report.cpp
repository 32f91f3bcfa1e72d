// A grade, as `life grade` prints it.
#include "base/formatted.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "io/json.hpp"
#include "life/grade.hpp"
#include "verify/explanation.hpp"
#include "verify/grading/suite.hpp"

namespace life {
namespace {

std::string failed_cases(const Grade& grade, const GradeJob& job) {
  constexpr std::size_t kMostShown = 3;
  std::string text;
  std::size_t failures = 0;
  for (CheckResult result : grade.cases) {
    const bool has_failed = result.status == CheckResult::Status::failed;
    failures += has_failed ? 1 : 0;
    if (!job.list_all && (!has_failed || failures > kMostShown)) continue;
    const std::string reason = has_failed ? ": " + result.differences.at(0).message : "";
    result.differences.clear();
    result.frames = 0;
    text += to_text(result, job.colour);
    text.insert(text.size() - 1, reason);
  }
  if (!job.list_all && failures > kMostShown)
    text += worded(formatted("and {} more; <<verbose>> lists them\n", failures - kMostShown));
  return text;
}

std::string drawn(const Counterexample& example) {
  const Size size = example.start.topology.size();
  const std::string board = size == Size{} ? "" : formatted("{}x{}, ", size.width, size.height);
  return formatted("\nThe smallest failing board ({}{}):\n{}", board,
                   plural(static_cast<std::size_t>(example.generations), "generation"),
                   draw_start_and_answers(example.start, example.expected, example.actual));
}

Json json_of(const Counterexample& example) {
  const Size size = example.start.topology.size();
  return Json::object({{"size", size == Size{} ? Json() : Json::array({size.width, size.height})},
                       {"generations", example.generations},
                       {"start", example.start.pattern.cells()},
                       {"expected", example.expected.cells()},
                       {"actual", example.actual.cells()}});
}

}  // namespace

std::string to_text(const GradeReport& report, const GradeJob& job) {
  const Grade& grade = report.grade;
  const bool has_free_topology = job.watch || job.read.board.topology == kAnyTopology;
  std::string text;
  if (job.format == Format::json) {
    for (const CheckResult& result : grade.cases) text += to_json(result);
    std::vector<std::string> codes;
    codes.reserve(grade.mistakes.size());
    for (const Mistake& mistake : grade.mistakes) codes.push_back(mistake.code);
    Json verdict = Json::record({{"passed", grade.totals.passed},
                                 {"failed", grade.totals.failed},
                                 {"skipped", grade.totals.skipped},
                                 {"mistakes", codes},
                                 {"rule", grade.rule ? Json(grade.rule->name()) : Json()},
                                 {"smallest", grade.smallest ? json_of(*grade.smallest) : Json()}});
    if (has_free_topology) verdict.add("topology", report.topology);
    if (const auto& evidence = report.evidence)
      verdict.add("evidence", Json::object({{"frames", evidence->frames},
                                            {"pairs", evidence->pairs},
                                            {"all_pairs", WatchEvidence::kAllPairs},
                                            {"edges_tested", evidence->tests_edges}}));
    return text + verdict.line();
  }
  text = failed_cases(grade, job);
  if (job.watch && !report.is_ok()) text += grade.cases.at(0).differences.at(0).grids;
  // A board of the wrong size may have all its live cells right.
  if (grade.smallest && grade.smallest->expected != grade.smallest->actual)
    text += drawn(*grade.smallest);
  for (const Mistake& mistake : grade.mistakes)
    text += formatted("mistake: {}: {}\n", mistake.code, mistake.text);
  for (const std::string& remark : report.remarks) text += remark + '\n';
  if (has_free_topology && report.topology) text += formatted("topology: {}\n", *report.topology);
  if (const auto& evidence = report.evidence)
    text += formatted(
        "evidence: {}, with {} of the rule's {} (state, count) pairs; {}\n",
        plural(evidence->frames, "frame"), evidence->pairs, WatchEvidence::kAllPairs,
        evidence->tests_edges ? "the edges were put to the test" : "no edge was put to the test");
  if (grade.totals.skipped > 0)
    text += "The program keeps failing to answer, so the rest was not run.\n";
  return text + to_text(grade.totals);
}

}  // namespace life
