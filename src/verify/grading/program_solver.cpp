// Answers from a child process.
#include <algorithm>
#include <memory>
#include <mutex>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"
#include "verify/grading/answer_key.hpp"
#include "verify/grading/program.hpp"

namespace life {
namespace {

bool is_list(Format format) noexcept {
  return format == Format::coords || format == Format::rowcol;
}

bool is_only_words(std::string_view output) {
  return std::ranges::all_of(split(output, '\n', SIZE_MAX), [](std::string_view line) {
    return trim(line).empty() || has_prose(line);
  });
}

struct Style {
  std::optional<Format> format;
  std::optional<std::string> glyphs;
};

/// What the first answers showed, which tells what an empty or a full board is.
struct OutputTraits {
  std::optional<Style> style;
  bool leaves_out_dead_cells = false;
  std::string only_glyph;  // the live one, if dead cells are not drawn
  bool prints_traces = false;
};

class ProgramSolver {
 public:
  ProgramSolver(std::span<const Suite> suites, bool needs_own_folder)
      : suites_(suites), needs_own_folder_(needs_own_folder) {}

  std::function<Answer()> ask(const TestCase& test) {
    ProgramRun run = run_program(
        job_, &suites_[0], test, needs_own_folder_, [&](const std::string& frames, bool is_quiet) {
          return is_settled(test, finished_part(test, frames, is_quiet), is_quiet);
        });
    return [this, test, run = std::move(run)] { return answer_in(run, test); };
  }

 private:
  [[nodiscard]] OutputTraits learned() {
    const std::scoped_lock lock(mutex_);
    return learned_;
  }

  [[nodiscard]] std::vector<Style> styles_to_try(const OutputTraits& known) const {
    if (job_.read.format || job_.read.glyphs) return {{job_.read.format, job_.read.glyphs}};
    if (known.style) return {*known.style, {}};
    if (is_list(job_.give)) return {{job_.give, {}}, {}};
    return {{{}, job_.glyphs.value_or("*·")}, {}};
  }

  /// With no glyph for dead cells, an empty board is only its borders, which no reader could place.
  [[nodiscard]] static bool shows_empty_board(const OutputTraits& known, const TestCase& test,
                                              const std::string& output, bool is_finite) {
    if (has_only(output, " \t\r\n")) return known.leaves_out_dead_cells || !is_finite;
    return !known.only_glyph.empty() && !contains(output, known.only_glyph) &&
           std::ranges::count(output, '\n') >= test.size.height;
  }

  void learn(const Style& style, std::span<const Record> boards, const TestCase& test,
             const std::string& output) {
    const std::scoped_lock lock(mutex_);
    const Record& board = boards.back();
    const Integer population = board.pattern.population();
    learned_.prints_traces = learned_.prints_traces || boards.size() > 1;
    if (learned_.style || population == 0 || population == test.size.width * test.size.height)
      return;
    learned_.leaves_out_dead_cells = board.has_true_positions || board.glyphs.has_blank();
    const bool is_drawing = board.format == Format::grid || board.format == Format::cells;
    const auto is_drawn = [&](const std::string& glyph) {
      return !trim(glyph).empty() && contains(output, glyph);
    };
    if (is_drawing && is_drawn(board.glyphs.live) && !is_drawn(board.glyphs.dead))
      learned_.only_glyph = board.glyphs.live;
    learned_.style = is_drawing && !board.glyphs.dead.empty() ? Style{{}, board.glyphs.spelt()}
                     : is_list(board.format) ? Style{style.format.value_or(board.format), {}}
                                             : Style{};
  }

  /// In the first style that gives boards of the right size.
  Answer read(const TestCase& test, const std::string& output, bool is_cut_off, bool learns) {
    const OutputTraits known = learned();
    const AnswerKey key(suites_[0], test);
    const bool is_finite = suites_[0].start_of(test).topology.is_finite();
    Answer answer{{}, "it printed no board", is_cut_off, known.prints_traces};
    if (shows_empty_board(known, test, output, is_finite)) answer.boards.resize(1);
    for (const Style& style : answer.boards.empty() ? styles_to_try(known) : std::vector<Style>()) {
      ReadOptions options{style.format, {},
                          {},           false,
                          style.glyphs, is_finite ? std::optional(test.size) : std::nullopt,
                          true};
      try {
        std::vector<Record> boards = read_boards(output, options, key.judge(), is_cut_off);
        if (is_cut_off && !boards.empty() && !key.has_right_size(boards.back())) boards.pop_back();
        const bool fits = !boards.empty() && key.has_right_size(boards.back());
        if (fits && learns) learn(style, boards, test, output);
        if (fits || answer.boards.empty()) answer.boards = std::move(boards);
        if (fits) break;
      } catch (const Error& error) {
        if (!output.empty())
          answer.fault = formatted(
              "its answer cannot be read: {}; if life does not know its glyphs, name them with "
              "<<in_glyphs>>",
              error.what());
      }
    }
    return answer;
  }

  [[nodiscard]] bool is_settled(const TestCase& test, const Answer& answer, bool is_quiet) const {
    return !answer.boards.empty() && std::ranges::any_of(suites_, [&](const Suite& suite) {
      const Assessment assessment = AnswerKey(suite, test).mark(answer);
      return assessment.is_complete || (is_quiet && assessment.has_come_to_rest);
    });
  }

  /// The last board of a running program may be half drawn, so it counts only if it is right.
  Answer finished_part(const TestCase& test, const std::string& frames, bool is_quiet,
                       bool learns = false) {
    Answer answer = read(test, frames, true, learns);
    const auto is_wrong = [&](const Suite& suite) {
      return AnswerKey(suite, test).mark(answer).verdict == Assessment::Verdict::wrong;
    };
    if (!answer.boards.empty() && !is_quiet && std::ranges::any_of(suites_, is_wrong))
      answer.boards.pop_back();
    return answer;
  }

  Answer answer_in(const ProgramRun& run, const TestCase& test) {
    Answer answer;
    // At the end of its input, a program that waits for Enter may crash after showing all we need.
    const bool has_ended_well = job_.endless || (!run.is_cut_off() && !run.has_crashed());
    if (has_ended_well && run.read_input)
      answer = run.is_cut_off() ? finished_part(test, run.frames, run.is_quiet, true)
                                : read(test, run.frames, false, true);
    answer.has_only_words = answer.boards.empty() && !run.is_cut_off() && !run.has_crashed() &&
                            run.read_input && learned().style && is_only_words(run.frames);
    if (answer.has_only_words) answer.fault = "it printed no board" + last_words(run);
    const auto verdict = [&] { return AnswerKey(suites_[0], test).mark(answer).verdict; };
    if (!answer.boards.empty() &&
        (run.has_crashed() ? !is_settled(test, answer, false)
                           : run.is_cut_off() && verdict() == Assessment::Verdict::broken)) {
      answer.boards.clear();
      answer.fault = "it showed only the start";
    }
    if (answer.boards.empty()) answer.fault = describe_failure(run, job_, answer.fault);
    if (!answer.boards.empty() && repeats_last(answer.boards[0], test) &&
        verdict() == Assessment::Verdict::wrong)
      answer = {
          .fault =
              "it ignores its input: it printed the same for another board; if it makes its own "
              "start, use <<watch>>, and if it reads a file of a fixed name, <<file_as>>"};
    answer.has_hung = run.end == ChildOutcome::End::timed_out && answer.boards.empty();
    answer.seconds = run.seconds;
    return answer;
  }

  /// Under a wrong rule, two starts may well both die out.
  bool repeats_last(const Record& first, const TestCase& test) {
    const bool repeats = last_test_.size != test.size && last_test_.cells != test.cells &&
                         !learned().leaves_out_dead_cells && first.extent == last_first_.extent &&
                         first.pattern == last_first_.pattern && !first.pattern.empty();
    last_first_ = first;
    last_test_ = test;
    return repeats;
  }

  std::span<const Suite> suites_;
  const GradeJob& job_ = suites_[0].job();
  bool needs_own_folder_;
  std::mutex mutex_;
  OutputTraits learned_;
  Record last_first_;
  TestCase last_test_;
};

}  // namespace

AnswerSource program_solver(std::span<const Suite> suites, bool needs_own_folder) {
  return std::bind_front(&ProgramSolver::ask,
                         std::make_shared<ProgramSolver>(suites, needs_own_folder));
}

}  // namespace life
