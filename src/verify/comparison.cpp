#include "verify/comparison.hpp"

#include "base/formatted.hpp"
#include "formats/board.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_hash.hpp"
#include "verify/explanation.hpp"
#include "verify/hints.hpp"

namespace life {
namespace {

std::optional<Size> stated_board_size(const ComparedFrame& side) {
  const Record& record = side.record;
  if (record.topology ? !record.topology->is_finite() : !record.is_board) return std::nullopt;
  return side.frame ? side.frame->topology.size() : record.topology.value_or(Topology()).size();
}

/// An option overrides both sides, so what they state of it no longer counts.
std::optional<std::string> mismatched_statement(const Comparison& comparison) {
  const Record& expected = comparison.expected.record;
  const Record& actual = comparison.actual.record;
  const BoardOptions& board = comparison.options.read.board;
  const auto differ = [](const auto& a, const auto& b) { return a && b && *a != *b; };
  if (differ(expected.generation, actual.generation)) {
    return formatted("generation: expected {}, got {}", *expected.generation, *actual.generation);
  }
  if (!board.rule && differ(expected.rule, actual.rule)) {
    return formatted("rule: expected {}, got {}{}", expected.rule->name(),
                     expected.rule->name() == actual.rule->name() ? "another table called " : "",
                     actual.rule->name());
  }
  if (!board.topology && expected.topology && actual.topology &&
      expected.topology->name() != actual.topology->name()) {
    return formatted("topology: expected {}, got {}", expected.topology->name(),
                     actual.topology->name());
  }
  const auto wanted = stated_board_size(comparison.expected);
  const auto given = stated_board_size(comparison.actual);
  if (differ(wanted, given) && *wanted != Size{} && *given != Size{}) {
    return formatted("board size: expected {}x{}, got {}x{}", wanted->width, wanted->height,
                     given->width, given->height);
  }
  return std::nullopt;
}

Summary summary_of(const ComparedFrame& side, bool ignore_position) {
  Summary summary = side.frame ? Summary::of(side.frame->pattern) : side.record.summary;
  if (!ignore_position) return summary;
  if (!summary.bounds) summary.hash.reset();
  if (!summary.bounds || !*summary.bounds) return summary;
  Box& box = **summary.bounds;
  if (summary.hash)
    summary.hash = cell_hash::multiply(*summary.hash, cell_hash::factor(Point{} - box.corner()));
  box.x = box.y = 0;
  return summary;
}

std::optional<Difference> compare_cells(const Comparison& comparison) {
  Pattern expected = comparison.expected.cells();
  Pattern actual = comparison.actual.cells();
  for (const auto& view : {comparison.expected.record.view, comparison.actual.record.view}) {
    if (!view) continue;
    expected = expected.cropped(*view);
    actual = actual.cropped(*view);
  }
  if (comparison.options.ignore_position)
    expected = expected.moved(corner_of(actual) - corner_of(expected));
  if ((expected ^ actual).empty()) return std::nullopt;

  Difference difference = difference_between(
      expected, actual, comparison.generation,
      comparison.expected.frame ? comparison.expected.frame->topology : Topology(),
      std::max(comparison.expected.states(), comparison.actual.states()));
  difference.place = comparison.actual.place_of(difference.cell.value());
  return difference;
}

std::optional<Difference> first_difference(const Comparison& comparison) {
  const ComparedFrame& expected = comparison.expected;
  const ComparedFrame& actual = comparison.actual;
  const auto about_frame = [&](const std::string& message) {
    return difference_at(actual.record.place,
                         message.starts_with("generation")
                             ? message
                             : formatted("generation {}: {}", comparison.generation, message));
  };
  if (const auto mismatch = mismatched_statement(comparison)) return about_frame(*mismatch);
  const bool both_have_cells = expected.record.has_cells() && actual.record.has_cells();
  if (both_have_cells) {
    if (auto difference = compare_cells(comparison)) return difference;
  }
  if (expected.frame && actual.frame) return std::nullopt;
  const bool ignore_position = comparison.options.ignore_position;
  const Summary wanted = summary_of(expected, ignore_position);
  const Summary given = summary_of(actual, ignore_position);
  if (const auto mismatch = first_mismatch(given, wanted)) return about_frame(*mismatch);
  if (!both_have_cells && !(wanted.population && given.population) &&
      !(wanted.hash && given.hash)) {
    throw Error("the two frames state nothing in common; save both with life run",
                actual.record.place);
  }
  return std::nullopt;
}

}  // namespace

ComparedFrame::ComparedFrame(Record read, const BoardOptions& board) : record(std::move(read)) {
  if (record.has_cells() && !record.view) frame = to_frame(record, board, {});
}

ComparedFrame::ComparedFrame(const Frame& computed) : frame(computed) {
  record.rule = computed.rule;
  record.topology = computed.topology;
  record.generation = computed.generation;
}

Place ComparedFrame::place_of(const Point& cell) const {
  return record.place_of(cell - corner_of(cells()) + corner_of(record.pattern));
}

void question_missing_rows(const Record& record, bool follows_rows, const Warnings& warnings) {
  if (record.format != Format::text || record.has_cells()) return;
  if (follows_rows)
    throw Error("this frame has no rows, unlike those before it; the file may be cut short",
                record.place);
  warnings.warn(record.place,
                "this frame has no rows and no hash, so only its header is compared; "
                "<<format=json>> pins the cells too");
}

void add_misfit(const Pattern& expected, const Pattern& actual, Misfit& misfit) {
  const Pattern wrong = expected ^ actual;
  const Integer cells = (expected.live_cells() | actual.live_cells()).population();
  misfit.wrong += wrong.population().get_d();
  misfit.cells += cells.get_d();
  misfit.has_life = misfit.has_life || wrong.population() < cells;
}

Judge judge_by_rule(const VerifyOptions& options) {
  return [&options](std::span<const Record> records) {
    constexpr int kLongestGap = 10'000;
    std::optional<Misfit> misfit;
    std::optional<Frame> previous = options.start;
    try {
      for (const Record& record : records) {
        Frame frame = to_frame(record, options.read.board, {});
        if (options.start && !record.rule) frame.rule = options.start->rule;
        if (options.start && !record.topology &&
            frame.topology.size() == options.start->topology.size())
          frame.topology = options.start->topology;
        frame.generation =
            record.label.value_or(previous ? Integer(previous->generation + 1) : Integer(0));
        const Integer gap =
            &record == records.data() ? 1 : Integer(frame.generation - previous.value().generation);
        const bool shows_start =
            &record == records.data() && previous && previous->pattern == frame.pattern;
        if (previous && gap > 0 && gap <= kLongestGap)
          add_misfit(
              shows_start ? frame.pattern : advance(*previous, gap, options.resources).pattern,
              frame.pattern, misfit ? *misfit : misfit.emplace());
        previous = std::move(frame);
      }
    } catch (const Error&) {
      misfit.reset();  // the cells do not fit the board, say
    }
    return misfit;
  };
}

std::optional<Difference> compare(const Comparison& comparison) {
  auto difference = first_difference(comparison);
  if (!difference) return std::nullopt;
  difference->generation = comparison.generation;
  if (!explain(comparison, *difference))
    Warnings(comparison.options.read)
        .note(difference->place,
              "explaining this difference in full would take too much time or memory");
  return difference;
}

std::string Difference::to_string() const {
  std::string text = std::string(Error(message, place).what()) + '\n';
  if (!cause.empty()) text += formatted("  {}\n", cause);
  for (const std::string& hint : hints) text += formatted("  hint: {}\n", hint);
  return text + grids;
}

}  // namespace life
