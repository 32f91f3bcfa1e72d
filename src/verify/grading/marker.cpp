#include "verify/grading/marker.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/record_reader.hpp"
#include "pattern/boxes.hpp"
#include "verify/comparison.hpp"
#include "verify/explanation.hpp"

namespace life {
namespace {

using Standing = Marking::Verdict;

/// The boards that a program printed, beside those that it should have.
class AnswerSheet {
 public:
  AnswerSheet(const Syllabus& syllabus, const Exercise& exercise)
      : exercise_(exercise),
        resources_(syllabus.job().resources),
        truth_{syllabus.start_of(exercise)} {
    Simulation simulation(truth_[0], resources_);
    while (std::ssize(truth_) <= exercise.generations) {
      stop_point(256);
      advance_fully(simulation, 1);
      truth_.push_back(simulation.frame());
    }
  }

  [[nodiscard]] Marking mark(std::span<const Record> boards) const {
    while (boards.size() > 1 && shows(boards[0], 0)) boards = boards.subspan(1);
    const std::int64_t count = std::ssize(boards);
    const std::int64_t last = exercise_.generations;
    Marking marking{is_right(boards) ? Standing::right : Standing::wrong, {}};
    marking.last = cells_of(boards.back(), last);
    if (marking.verdict == Standing::wrong && count > last + 1) {
      return {Standing::broken,
              formatted("it printed {} boards after the start, for {}; give its number of "
                        "generations with -n, or tell it through {{n}}",
                        count, plural(static_cast<std::size_t>(last), "generation"))};
    }
    // Where generations were left out, only the last board's is known.
    if (count != last && (marking.verdict == Standing::right || count < last - 1))
      boards = boards.last(1);
    for (std::int64_t generation = last + 1 - std::ssize(boards); const Record& board : boards) {
      if (Observation::is_affordable(truth_[0], generation))
        marking.observations.emplace_back(truth_[0], generation, cells_of(board, generation));
      if (marking.verdict == Standing::wrong && !marking.difference && !shows(board, generation) &&
          (generation > 0 || boards.size() == 1))
        marking.difference = difference_in(board, generation);
      ++generation;
    }
    marking.reason = marking.difference ? marking.difference->message
                                        : "it printed a board that is no generation of this start";
    return marking;
  }

  /// Favours the reading whose last board is nearest to the right one.
  [[nodiscard]] Judge judge() const {
    return [this](std::span<const Record> boards) {
      std::optional<Misfit> misfit;
      if (!boards.empty())
        add_misfit(truth_.back().pattern, cells_of(boards.back(), exercise_.generations),
                   misfit.emplace());
      return misfit;
    };
  }

  [[nodiscard]] bool has_right_size(const Record& board) const {
    return !board.is_board || board.has_true_positions || !truth_[0].topology.is_finite() ||
           (board.extent && board.extent->width == exercise_.size.width &&
            board.extent->height == exercise_.size.height);
  }

 private:
  [[nodiscard]] const Frame& truth(std::int64_t generation) const {
    return truth_[static_cast<std::size_t>(generation)];
  }

  /// On the plane, a drawing does not say where it lies.
  [[nodiscard]] Pattern cells_of(const Record& board, std::int64_t generation) const {
    const Frame& right = truth(generation);
    if (right.topology.is_finite() || board.has_true_positions || board.topology)
      return board.pattern;
    return board.pattern.moved(corner_of(right.pattern) - corner_of(board.pattern));
  }

  [[nodiscard]] bool shows(const Record& board, std::int64_t generation) const {
    stop_point(64);
    return has_right_size(board) && cells_of(board, generation) == truth(generation).pattern;
  }

  /// Any generations will do, in order, as long as the last is among them.
  [[nodiscard]] bool is_right(std::span<const Record> boards) const {
    std::int64_t generation = 0;
    for (const Record& board : boards) {
      while (generation <= exercise_.generations && !shows(board, generation)) ++generation;
    }
    return generation <= exercise_.generations && shows(boards.back(), exercise_.generations);
  }

  [[nodiscard]] Difference difference_in(const Record& board, std::int64_t generation) const {
    Difference difference;
    difference.generation = generation;
    if (const Box box = board.extent.value_or(Box{}); !has_right_size(board)) {
      difference.message =
          formatted("generation {}: board size: expected {}x{}, got {}x{}", generation,
                    exercise_.size.width, exercise_.size.height, box.width, box.height);
      return difference;
    }
    const Frame& right = truth(generation);
    const Pattern actual = cells_of(board, generation);
    const Point cell = first_cell(right.pattern ^ actual);
    difference.cell = cell;
    difference.message = describe_wrong_cells(right.pattern, actual, generation);
    if (generation > 0)
      difference.cause = describe_cause(truth(generation - 1), generation, cell, resources_);
    difference.grids = draw_side_by_side(right.pattern, actual, cell, right.topology);
    return difference;
  }

  const Exercise& exercise_;
  const Resources& resources_;
  std::vector<Frame> truth_;
};

bool is_list(Format format) noexcept {
  return format == Format::coords || format == Format::rowcol;
}

}  // namespace

std::vector<Marker::Style> Marker::styles_to_try() const {
  const GradeJob& job = syllabus_.job();
  if (job.read.format || job.read.glyphs) return {{job.read.format, job.read.glyphs}};
  if (learnt_) return {*learnt_, {}};
  if (is_list(job.give)) return {{job.give, {}}, {}};
  return {{{}, job.glyphs.value_or("*·")}, {}};
}

bool Marker::shows_empty_board(const Exercise& exercise, const std::string& output) const {
  if (output.find_first_not_of(" \t\r\n") == std::string::npos)
    return leaves_out_dead_cells_ || !syllabus_.start_of(exercise).topology.is_finite();
  return !only_glyph_.empty() && output.find(only_glyph_) == std::string::npos &&
         std::ranges::count(output, '\n') >= exercise.size.height;
}

std::vector<Record> Marker::read_boards(const Exercise& exercise, const std::string& output,
                                        const Style& style, Judge judge) const {
  const bool is_finite = syllabus_.start_of(exercise).topology.is_finite();
  if (shows_empty_board(exercise, output)) return std::vector<Record>(1);
  ReadOptions options;
  options.format = style.format;
  options.glyphs = style.glyphs;
  options.has_generations = true;
  if (is_finite) options.frame_size = exercise.size;
  RecordReader reader(output, "output", options, Blocks::frames);
  reader.use_judge(std::move(judge));
  std::vector<Record> boards;
  while (auto board = reader.next()) {
    if (!board->has_cells() || board->view)
      throw Error("this frame does not give all its cells", board->place);
    boards.push_back(std::move(*board));
  }
  return boards;
}

void Marker::learn_style(const Style& style, const Record& board, const Exercise& exercise,
                         const std::string& output) {
  const Integer population = board.pattern.population();
  if (learnt_ || population == 0 || population == exercise.size.width * exercise.size.height)
    return;
  leaves_out_dead_cells_ = board.has_true_positions || board.glyphs.has_blank();
  const bool is_drawing = board.format == Format::grid || board.format == Format::cells;
  const auto is_drawn = [&](const std::string& glyph) {
    return !trim(glyph).empty() && output.find(glyph) != std::string::npos;
  };
  if (is_drawing && is_drawn(board.glyphs.live) && !is_drawn(board.glyphs.dead))
    only_glyph_ = board.glyphs.live;
  learnt_ = is_drawing && !board.glyphs.dead.empty() ? Style{{}, board.glyphs.spelt()}
            : is_list(board.format) ? Style{style.format.value_or(board.format), {}}
                                    : Style{};
}

bool Marker::repeats_itself(const Exercise& exercise, const std::string& output,
                            const Marking& marking) {
  // Under a wrong rule, two starts may well both die out.
  const bool repeats = output == last_output_ && exercise.cells != last_exercise_.cells &&
                       exercise.size != last_exercise_.size && !marking.last.empty() &&
                       !leaves_out_dead_cells_;
  last_output_ = output;
  last_exercise_ = exercise;
  return repeats && marking.verdict == Standing::wrong;
}

Marking Marker::mark(const Exercise& exercise, const std::string& output) {
  const AnswerSheet sheet(syllabus_, exercise);
  std::vector<Record> boards;
  std::string fault = "it printed no board";
  Style used;
  for (const Style& style : styles_to_try()) {
    try {
      auto read = read_boards(exercise, output, style, sheet.judge());
      if (read.empty()) continue;
      const bool fits = sheet.has_right_size(read.back());
      if (!boards.empty() && !fits) continue;
      boards = std::move(read);
      used = style;
      if (fits) break;
    } catch (const Error& error) {
      if (!output.empty()) fault = formatted("its answer cannot be read: {}", error.what());
    }
  }
  if (boards.empty()) return {Standing::broken, fault};
  Marking marking = sheet.mark(boards);
  if (sheet.has_right_size(boards.back())) learn_style(used, boards.back(), exercise, output);
  if (repeats_itself(exercise, output, marking))
    return {Standing::broken, "it ignores its input: it printed the same for another board"};
  return marking;
}

}  // namespace life
