#include "verify/grading/answer_key.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"
#include "verify/comparison.hpp"
#include "verify/explanation.hpp"

namespace life {

AnswerKey::AnswerKey(const Suite& suite, const TestCase& test)
    : suite_(suite), test_(test), truth_{suite.start_of(test)} {}

const Frame& AnswerKey::truth(std::int64_t generation) const {
  if (std::ssize(truth_) <= generation) {
    Simulation simulation(truth_.back(), suite_.job().resources);
    while (std::ssize(truth_) <= std::max(generation, test_.generations + 1)) {
      stop_point(256);
      advance_fully(simulation, 1);
      truth_.push_back(simulation.frame());
    }
  }
  return truth_[static_cast<std::size_t>(generation)];
}

bool AnswerKey::has_right_size(const Record& board) const {
  return !board.is_board || board.has_true_positions || !truth_[0].topology.is_finite() ||
         (board.extent && size_of(*board.extent) == test_.size);
}

/// On the plane, a drawing does not say where it lies. Where any topology will do, it may also be a
/// window on the plane, and then what lies outside is taken to be right.
Pattern AnswerKey::cells_of(const Record& board, std::int64_t generation) const {
  const Frame& right = truth(generation);
  const Box window = box_of(test_.size);
  if (!right.topology.is_finite() && board.is_board && board.extent == window &&
      suite_.job().read.board.topology == kAnyTopology &&
      board.pattern.moved(corner_of(right.pattern) - corner_of(board.pattern)) != right.pattern)
    return board.pattern | right.pattern.without(right.pattern.cropped(window));
  if (right.topology.is_finite() || board.has_true_positions || board.topology)
    return board.pattern;
  return board.pattern.moved(corner_of(right.pattern) - corner_of(board.pattern));
}

bool AnswerKey::shows(const Record& board, std::int64_t generation) const {
  stop_point(64);
  return has_right_size(board) && cells_of(board, generation) == truth(generation).pattern;
}

/// Because the board is empty or repeats, or is about to.
bool AnswerKey::may_stop_after(std::int64_t generation) const {
  const Pattern& next = truth(generation + 1).pattern;
  return next.empty() || std::any_of(truth_.begin(), truth_.begin() + generation + 1,
                                     [&](const Frame& earlier) { return earlier.pattern == next; });
}

Judge AnswerKey::judge() const {
  return [this](std::span<const Record> boards) {
    std::optional<Misfit> best;
    const auto consider = [&](const Record& board, std::int64_t generation) {
      Misfit misfit;
      add_misfit(truth(generation).pattern, cells_of(board, generation), misfit);
      if (!best || (misfit.has_life && misfit.wrong * best->cells < best->wrong * misfit.cells))
        best = misfit;
    };
    if (!boards.empty()) consider(boards.back(), test_.generations);
    if (boards.size() > 1 || (!boards.empty() && suite_.job().endless)) {
      consider(boards.front(), 0);
      consider(boards.front(), 1);
    }
    return best;
  };
}

/// Takes the board for that generation, and explains it if it is the first that is wrong.
void AnswerKey::add_board(const Record& board, std::int64_t generation,
                          Assessment& assessment) const {
  const Pattern actual = cells_of(board, generation);
  assessment.last = actual;
  assessment.generations = generation;
  if (Observation::is_affordable(truth_[0], generation))
    assessment.observations.emplace_back(truth_[0], generation, actual);
  if (assessment.difference || generation == 0 || shows(board, generation)) return;

  const Frame& right = truth(generation);
  if (const Box box = board.extent.value_or(Box{}); !has_right_size(board)) {
    assessment.reason =
        formatted("generation {}: board size: expected {}x{}, got {}x{}", generation,
                  test_.size.width, test_.size.height, box.width, box.height);
    assessment.difference = difference_at({}, assessment.reason, generation);
    return;
  }
  assessment.wrong_cells = right.pattern ^ actual;
  assessment.difference = difference_between(right.pattern, actual, generation, right.topology);
  assessment.difference->cause =
      describe_cause(truth(generation - 1), generation, assessment.difference->cell.value(),
                     suite_.job().resources);
  assessment.reason = assessment.difference->message;
}

/// Any generations will do, in order, as long as the last is among them.
Assessment AnswerKey::mark_by_last(std::span<const Record> boards) const {
  const std::int64_t count = std::ssize(boards);
  const std::int64_t last = test_.generations;
  std::int64_t generation = 0;
  for (const Record& board : boards) {
    while (generation <= last && !shows(board, generation)) ++generation;
  }
  const bool is_right = generation <= last && shows(boards.back(), last);
  Assessment assessment{is_right ? Assessment::Verdict::right : Assessment::Verdict::wrong,
                        "it printed a board that is no generation of this start"};
  // Where generations were left out, only the last board's is known.
  if (count != last && (is_right || count < last - 1)) boards = boards.last(1);
  for (generation = last + 1 - std::ssize(boards); const Record& board : boards)
    add_board(board, generation++, assessment);
  return assessment;
}

/// Each board that differs from the one before is the next generation.
Assessment AnswerKey::mark_each_step(std::span<const Record> boards, const Answer& answer) const {
  constexpr int kRepeatsAtRest = 2;  // since a program may show each board twice
  const std::int64_t last = suite_.job().endless ? test_.generations : INT64_MAX;
  Assessment assessment{Assessment::Verdict::right, "", {}, {}, test_.cells};
  const Record* shown = shows(boards[0], 0) ? boards.data() : nullptr;
  int repeats = shown == nullptr ? 0 : -1;
  for (const Record& board : boards) {
    if (assessment.generations == last) break;
    repeats = shown != nullptr && board.pattern == shown->pattern ? repeats + 1 : -2;
    if (repeats < 0) add_board(*(shown = &board), assessment.generations + 1, assessment);
    repeats = std::max(repeats, 0);
  }
  const std::int64_t reached = assessment.generations;
  assessment.has_come_to_rest = truth(reached).pattern == truth(reached + 1).pattern;
  const bool stands_still =
      repeats >= kRepeatsAtRest || (reached == 0 && !answer.is_cut_off && !may_stop_after(0));
  assessment.is_complete = reached >= test_.generations || stands_still ||
                           (!answer.is_cut_off && may_stop_after(reached));
  if (reached < test_.generations && stands_still) add_board(*shown, reached + 1, assessment);
  if (assessment.difference) assessment.verdict = Assessment::Verdict::wrong;
  if (assessment.difference || assessment.is_complete) return assessment;
  if (reached == 0 && !assessment.has_come_to_rest)
    assessment.verdict = Assessment::Verdict::broken;
  if (!answer.is_cut_off && suite_.knows_generations()) {
    assessment.verdict = Assessment::Verdict::wrong;
    assessment.reason =
        formatted("it stopped after {} of {}", reached,
                  plural(static_cast<std::size_t>(test_.generations), "generation"));
  }
  return assessment;
}

Assessment AnswerKey::mark(const Answer& answer) const {
  if (answer.boards.empty()) {
    // One that leaves out the start may stop before it has drawn anything.
    const std::int64_t undrawn = answer.prints_traces ? 1 : test_.generations;
    for (std::int64_t generation = 0; answer.has_only_words && generation < undrawn; ++generation) {
      if (may_stop_after(generation)) return {Assessment::Verdict::right, ""};
    }
    return {Assessment::Verdict::broken, answer.fault};
  }
  // A demonstration on another board may come first, and so may an empty board.
  std::span<const Record> all = answer.boards;
  while (all.size() > 1 && has_right_size(all.back()) &&
         (!has_right_size(all[0]) ||
          (all[0].pattern.empty() && !test_.cells.empty() && !all.back().pattern.empty()) ||
          (all[0].pattern.empty() && !test_.cells.empty() && shows(all[1], 0))))
    all = all.subspan(1);
  const GradeJob& job = suite_.job();
  const bool is_open_ended =
      job.endless || (!suite_.knows_generations() && (job.typed || job.file_as || job.output_as));
  if (is_open_ended) return mark_each_step(all, answer);

  std::vector<Record> boards(all.begin(), all.end());
  const auto is_start = [&](const Record& board) { return shows(board, 0); };
  boards.erase(boards.begin(), std::find_if_not(boards.begin(), boards.end() - 1, is_start));
  const std::int64_t last = test_.generations;
  if (std::ssize(boards) > last + 1)
    boards.erase(
        std::unique(boards.begin(), boards.end(),
                    [](const Record& a, const Record& b) { return a.pattern == b.pattern; }),
        boards.end());
  const bool has_too_many = std::ssize(boards) > last + 1;
  Assessment assessment = has_too_many ? Assessment() : mark_by_last(boards);
  if (assessment.verdict == Assessment::Verdict::right || !(answer.prints_traces || all.size() > 1))
    return assessment;

  // It may run until the board repeats, which can come before the last generation or long after.
  Assessment steps = mark_each_step(all, answer);
  const bool stands_still =
      all.size() > 1 && all.back().pattern == all.end()[-2].pattern && !steps.has_come_to_rest;
  if (steps.verdict == Assessment::Verdict::right && !stands_still &&
      may_stop_after(steps.generations) &&
      (steps.generations <= last || !suite_.knows_generations())) {
    steps.observations.clear();  // a program that miscounts may stop here by chance
    return steps;
  }
  if (steps.difference && !suite_.knows_generations() && std::ssize(boards) > last &&
      shows(all[0], 0))
    return steps;
  if (!has_too_many) return assessment;
  return {Assessment::Verdict::broken,
          formatted("it printed {} boards after the start, for {}; give its number of generations "
                    "with <<generations>>, or tell it through {{n}}, or add <<endless>>",
                    boards.size(), plural(static_cast<std::size_t>(last), "generation"))};
}

}  // namespace life
