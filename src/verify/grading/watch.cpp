#include "verify/grading/watch.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/formatted.hpp"
#include "base/wording.hpp"
#include "verify/diagnosis.hpp"
#include "verify/explanation.hpp"
#include "verify/grading/findings.hpp"
#include "verify/grading/program.hpp"
#include "verify/grading/watched_run.hpp"

namespace life {
namespace {

class Watcher {
 public:
  explicit Watcher(const GradeJob& job) : job_(job) {}

  GradeReport watch(bool needs_own_folder) {
    const TestCase test{"watch",
                        job_.read.board.size.value_or(kOfferedSize),
                        {},
                        static_cast<std::int64_t>(most_frames_)};
    const ProgramRun run = run_program(
        job_, nullptr, test, needs_own_folder, [&](const std::string& frames, bool is_quiet) {
          // A screen that sends only changes falls silent once the board is still.
          const std::vector<Record> boards = read(frames, true, is_quiet);
          return boards.size() == most_frames_ ||
                 (is_quiet && boards.size() > 1 && is_still(boards.back()));
        });
    report_.seconds = {run.seconds};
    const std::vector<Record> boards = read(run.frames, run.is_cut_off(), run.is_quiet);
    std::vector<WatchedRun> runs = possible_runs(boards, rule_, topology_, job_.read.board.size);
    if (runs.empty() || (run.has_crashed() && !run.asks)) {
      if (!boards.empty())
        fault_ = boards.size() == 1 ? "it showed only one board, or one that never changes, and it "
                                      "takes two to see a generation"
                                    : "its boards do not fit the board of <<topology>> or <<size>>";
      findings_.add_broken({});
      fail(difference_at({}, worded(describe_failure(run, job_, fault_))));
    } else {
      judge(runs);
      report_.evidence.value().frames = boards.size();
    }
    report_.marks = findings_.marks(report_.grade);
    if (const auto& evidence = report_.evidence) {
      Marks& marks = report_.marks;
      if (!evidence->tests_edges && marks.edges == true) marks.edges.reset();
      if (evidence->pairs < kEnoughPairs && marks.rule == true) marks.rule.reset();
    }
    report_.grade.cases = {result_};
    report_.grade.totals.add(result_.status);
    return std::move(report_);
  }

 private:
  /// For `{width}` and `{height}`. It is not square, so that mixing them up shows.
  static constexpr Size kOfferedSize{24, 16};
  static constexpr std::int64_t kUsualFrames = 30;
  static constexpr unsigned kEnoughPairs = 12;

  [[nodiscard]] bool is_still(const Record& board) const {
    const Pattern next = advance(bare_frame(board.pattern, rule_), 1).pattern;
    return next.cropped(board.extent.value_or(next.bounds().value_or(Box{}))) == board.pattern;
  }

  /// Without a last frame that may be half drawn.
  std::vector<Record> read(const std::string& frames, bool is_cut_off, bool is_quiet) {
    ReadOptions options{job_.read.format,     {},  {}, false, job_.read.glyphs,
                        job_.read.board.size, true};
    if (!options.frame_size && mentions(job_, "{width}") && mentions(job_, "{height}"))
      options.frame_size = kOfferedSize;
    try {
      std::vector<Record> boards =
          split_tall_drawing(read_boards(frames, options, judge_of_watched_frames(rule_),
                                         is_cut_off, most_frames_ + 1),
                             rule_);
      if (is_cut_off && !is_quiet && !boards.empty()) boards.pop_back();
      boards.resize(std::min(boards.size(), most_frames_));
      return boards;
    } catch (const Error& error) {
      if (!frames.empty())
        fault_ = formatted("its frames cannot be read: {}; <<in_glyphs>> or <<size>> may help",
                           error.what());
      return {};
    }
  }

  void fail(Difference difference) {
    difference.place = {result_.input};
    result_.status = CheckResult::Status::failed;
    result_.differences.push_back(std::move(difference));
  }

  /// The explanations on whichever board takes the fewest mistakes, which then comes first.
  std::vector<Diagnosis> diagnose_runs(std::vector<WatchedRun>& runs) const {
    std::vector<Diagnosis> best;
    // With more mistakes to choose from, something would fit a few cells by chance.
    const std::size_t most = runs[0].wrong_cells() > 8 ? 2 : 1;
    for (WatchedRun& run : runs) {
      std::vector<Observation> observations = run.observations(rule_);
      if (observations.empty()) continue;
      std::vector<Diagnosis> found =
          diagnose(std::move(observations), rule_,
                   {best.empty() ? most : best[0].mistakes.size() - 1, false});
      // Any topology is right, and each is tried in its turn.
      std::erase_if(found, [&](const Diagnosis& diagnosis) {
        return topology_ == kAnyTopology &&
               std::ranges::count(diagnosis.mistakes, "other-topology", &Mistake::code) > 0;
      });
      if (found.empty()) continue;
      best = std::move(found);
      std::swap(runs[0], run);
    }
    return best;
  }

  void judge(std::vector<WatchedRun>& runs) {
    std::ranges::stable_sort(runs, {}, &WatchedRun::wrong_cells);
    const std::vector<Diagnosis> diagnoses =
        runs[0].first_wrong_step() == nullptr ? std::vector<Diagnosis>() : diagnose_runs(runs);
    const bool has_free_edges = topology_ == kAnyTopology || runs[0].is_board_guessed;
    const bool is_window = runs[0].first_wrong_step() != nullptr && diagnoses.empty() &&
                           has_free_edges && std::ranges::any_of(runs, [&](const WatchedRun& run) {
                             return run.could_be_window(rule_);
                           });
    const WatchedRun& run = runs[0];
    const WatchedStep* const wrong = is_window ? nullptr : run.first_wrong_step();
    const Topology board = run.window ? Topology::bounded(*run.window) : run.topology;
    for (const WatchedStep& step : run.steps) {
      if (is_window || step.after == step.expected) {
        findings_.add_right(board, step.number);
      } else {
        findings_.add_wrong(board, 1, step.after ^ step.expected);
      }
    }
    result_.frames = run.steps.size();
    const WatchEvidence& evidence = report_.evidence.emplace(
        WatchEvidence{0, run.pairs_seen(), !is_window && run.tests_edges(rule_)});
    if (topology_ != kAnyTopology || evidence.tests_edges || (!board.is_finite() && !is_window))
      report_.topology = run.topology.name();
    if (wrong != nullptr) return explain(run, *wrong, diagnoses);

    report_.grade.rule = rule_;
    const Warnings warnings(job_.read);
    if (is_window) {
      warnings.warn({},
                    "the outermost cells fit none of the usual edges, but would fit a right "
                    "program that shows only part of its board; to hold it to one kind of edge, "
                    "give <<topology>> and <<size>>");
    } else if (evidence.pairs < kEnoughPairs || (board.is_finite() && !evidence.tests_edges)) {
      warnings.warn(
          {},
          formatted(
              "this is weak evidence, since {}; a random start on a larger board would prove more",
              evidence.pairs < kEnoughPairs ? "the frames use only a small part of the rule"
                                            : "nothing happened at the edges"));
    }
  }

  void explain(const WatchedRun& run, const WatchedStep& step,
               const std::vector<Diagnosis>& diagnoses) {
    Frame before = bare_frame(step.before, rule_, run.topology);
    before.generation = std::max<std::int64_t>(step.number - step.generations, 0);
    const Integer generation = before.generation + step.generations;
    Difference difference = difference_between(step.expected, step.after, generation, run.topology);
    difference.cause = describe_cause(before, generation, difference.cell.value(), job_.resources);
    if (diagnoses.empty()) {
      report_.remarks.emplace_back("None of the usual mistakes gives all of these frames.");
      if (const std::string known = findings_.describe(); !known.empty())
        report_.remarks.push_back(formatted("It is {}.", known));
      report_.remarks.emplace_back(
          worded("If the frames above are not as it drew them, give <<in_glyphs>> or <<size>>."));
    } else {
      report_.grade.mistakes = diagnoses[0].mistakes;
      report_.grade.rule = diagnoses[0].rule;
    }
    for (const Mistake& mistake : report_.grade.mistakes)
      difference.hints.push_back(formatted("{}: {}", mistake.code, mistake.text));
    for (const Diagnosis& other : std::span(diagnoses).subspan(diagnoses.empty() ? 0 : 1))
      report_.remarks.push_back(formatted("These frames would also fit {}: {}.",
                                          other.mistakes.back().code, other.mistakes.back().text));
    fail(std::move(difference));
  }

  const GradeJob& job_;
  Rule rule_ = job_.read.board.rule.value_or(Rule());
  std::string topology_ = job_.read.board.topology.value_or(std::string(kAnyTopology));
  std::size_t most_frames_ = static_cast<std::size_t>(job_.generations.value_or(kUsualFrames));
  std::string fault_ = "it showed no board";
  Findings findings_;
  CheckResult result_{"watch", CheckResult::Status::passed, 0, 0, {}, {}};
  GradeReport report_;
};

}  // namespace

GradeReport watch_program(const GradeJob& job, bool needs_own_folder) {
  if (job.file_as || mentions(job, "{file}"))
    throw Error(
        "a program that is watched is given no board, so there is none for {file} or <<file_as>>; "
        "to give it boards, use <<endless>>",
        {"<<watch>>"});
  if (job.generations && *job.generations < 2)
    throw Error("it takes at least 2 frames to see a generation", {"<<generations>>"});
  return Watcher(job).watch(needs_own_folder);
}

}  // namespace life
