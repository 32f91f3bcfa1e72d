#include "verify/hints.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/failures.hpp"
#include "base/formatted.hpp"
#include "base/stop.hpp"
#include "engines/setup.hpp"
#include "verify/diagnosis.hpp"
#include "verify/explanation.hpp"
#include "verify/mistakes.hpp"

namespace life {
namespace {

using Part = Hypothesis::Part;

/// Whether a board that is updated in place gives this, with these edges or with others.
std::optional<std::string> in_place_hint(const Hypothesis& hypothesis, Frame start,
                                         const Integer& generations, const Pattern& actual) {
  constexpr int kMostUpdates = 20'000'000;  // a hint may not cost much more than the comparison did
  const Topology own = start.topology;
  const Size size = own.size();
  if (hypothesis.program.update != FaultyProgram::Update::in_place_by_rows || !own.is_finite() ||
      !start.rule.is_life_like() || generations * size.width * size.height > kMostUpdates)
    return std::nullopt;
  for (const Topology& topology : {own, Topology::wrap(size), Topology::bounded(size)}) {
    start.topology = topology;
    if (reproduces(hypothesis.program, start.rule.table(), {start, generations.get_si(), actual}))
      return formatted(
          "this output matches a board updated in place{}; compute each generation into a second "
          "array",
          topology == own ? "" : " with --topology " + topology.name());
  }
  return std::nullopt;
}

/// Whether one mistake gives the one wrong frame, which may be large and in any rule.
std::optional<std::string> frame_hint(const Hypothesis& hypothesis, const Comparison& comparison,
                                      const Resources& resources) {
  const Frame& expected = comparison.expected.frame.value();
  const Frame& actual = comparison.actual.frame.value();
  const FaultyProgram& program = hypothesis.program;
  const Frame* const previous = comparison.previous;
  const bool needs_previous = hypothesis.part < Part::axes || program.extra_generations < 0;
  if (needs_previous && previous == nullptr) {
    if (hypothesis.part == Part::count && least_step(actual) == 1 &&
        advance(actual, 1, resources).pattern == expected.pattern)
      return "this output is off by one generation: one more step gives the expected cells";
    return std::nullopt;
  }
  const Integer generations =
      needs_previous ? Integer(comparison.generation - previous->generation) : Integer(0);
  if (hypothesis.part == Part::update)
    return in_place_hint(hypothesis, *previous, generations, actual.pattern);
  const auto cells =
      replay_on_engine(program, needs_previous ? *previous : expected, generations, resources);
  const bool may_move = hypothesis.part == Part::count && comparison.options.ignore_position;
  if (!cells ||
      (may_move ? !displacement_between(*cells, actual.pattern, {}) : *cells != actual.pattern))
    return std::nullopt;
  if (hypothesis.part == Part::axes) return "this output matches with x and y swapped";
  if (hypothesis.part == Part::count)
    return formatted("this output is off by one generation: it matches generation {}",
                     Integer(comparison.generation + program.extra_generations));
  const std::string& text = hypothesis.mistake.text;
  return "this output matches " + text.substr(text.find("--topology"));
}

/// The hints so far are about one frame. Those from the whole trace replace them if they disagree.
void add_trace_hints(const Comparison& comparison, std::vector<std::string>& hints) {
  constexpr std::size_t kMostMistakes = 2;
  const Frame& previous = *comparison.previous;
  auto steps = comparison.trace->observe(previous);
  if (steps.empty() ||
      (steps.size() == 1 && previous.pattern == comparison.actual.cells() && !hints.empty()))
    return;
  // With two mistakes to choose, something would fit a stray cell or two by chance.
  const Integer wrong = (comparison.expected.cells() ^ comparison.actual.cells()).population();
  const std::size_t most = wrong > 4 || steps.size() > 2 ? kMostMistakes : 1;
  std::vector<std::string> found;
  for (const Diagnosis& diagnosis : diagnose(std::move(steps), previous.rule, {most, false})) {
    const auto is_hinted = [](const Mistake& mistake) {
      return mistake.code == "other-topology" || mistake.code == "in-place";
    };
    if (!hints.empty() && std::ranges::all_of(diagnosis.mistakes, is_hinted)) return;
    std::string text;
    for (const Mistake& mistake : diagnosis.mistakes)
      text += formatted("{}{}: {}", text.empty() ? "this output matches " : "; and ", mistake.code,
                        mistake.text);
    found.push_back(std::move(text));
  }
  if (!found.empty()) hints = std::move(found);
}

/// `attempt` does one part of the search, and gives it up if it fails or is too slow.
void add_hints(const Comparison& comparison, const Resources& resources, const auto& attempt,
               std::vector<std::string>& hints) {
  if (!comparison.expected.frame || !comparison.actual.frame) return;
  const Frame& expected = *comparison.expected.frame;
  const Pattern& actual = comparison.actual.frame->pattern;
  if (expected.pattern == actual || least_step(expected) > 1) return;
  const auto add_first_hint = [&](Part part) {
    attempt([&] {
      for (const Hypothesis& hypothesis : hypotheses()) {
        if (auto hint = hypothesis.part == part ? frame_hint(hypothesis, comparison, resources)
                                                : std::nullopt)
          return hints.push_back(std::move(*hint));
      }
    });
  };
  add_first_hint(Part::edges);
  add_first_hint(Part::update);
  const std::size_t board_hints = hints.size();
  add_first_hint(Part::count);
  add_first_hint(Part::axes);
  attempt([&] {
    if (const auto move = displacement_between(expected.pattern, actual, {});
        move && hints.empty() && !comparison.options.ignore_position)
      hints.push_back(
          formatted("this output has the right shape, moved by x={} y={}", move->x, move->y));
  });
  // A board that never changes looks one generation late, until the whole trace is seen.
  const Frame* const previous = comparison.previous;
  const bool is_unchanged = previous != nullptr && previous->pattern == actual;
  if (previous == nullptr || (hints.size() > board_hints && !is_unchanged) ||
      !previous->rule.is_life_like())
    return;
  attempt([&] {
    if (comparison.trace != nullptr && !comparison.options.ignore_position)
      add_trace_hints(comparison, hints);
  });
}

}  // namespace

bool explain(const Comparison& comparison, Difference& difference) {
  // Once the time is spent, each part still gets enough to finish if it is a quick one. It is this
  // thread's time, so that a busy machine gives the same words.
  constexpr double kSeconds = 2;
  constexpr double kLeastSecondsForPart = 0.1;
  const Resources& given = comparison.options.resources;
  const Resources resources{EngineChoice::automatic, given.threads, given.memory, {}};
  const Stopwatch watch(thread_clock);
  bool is_whole = true;
  const auto attempt = [&](const auto& part) {
    try {
      stoppable(StopToken::current().with_deadline(
                    std::max(kSeconds - watch.seconds(), kLeastSecondsForPart), thread_clock),
                part);
    } catch (const std::exception&) {
      // Any other failure means that this part does not apply.
      is_whole = is_whole && as_error(std::current_exception()).kind() != Error::Kind::limit;
    }
  };
  if (comparison.previous != nullptr && difference.cell && !comparison.options.ignore_position) {
    attempt([&] {
      difference.cause =
          describe_cause(*comparison.previous, comparison.generation, *difference.cell, resources);
    });
  }
  add_hints(comparison, resources, attempt, difference.hints);
  return is_whole;
}

}  // namespace life
