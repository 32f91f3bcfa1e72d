#include "verify/hints.hpp"

#include <algorithm>

#include "analysis/periods.hpp"
#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "pattern/boxes.hpp"
#include "pattern/cell_lists.hpp"
#include "pattern/transforms.hpp"
#include "verify/diagnosis.hpp"

namespace life {
namespace {

/// Hints are a courtesy, so none may cost much more than the comparison did.
constexpr int kMostCells = 1'000'000;
constexpr int kMostUpdates = 20'000'000;
constexpr double kMostBoardUpdates = 2e10;

bool is_transposed(const Pattern& expected, const Pattern& actual) {
  const Box box = expected.bounds().value_or(Box{});
  if (expected.population() > kMostCells || !to_cell({box.width, box.height})) return false;
  return transposed(expected) == actual;
}

void add_board_hints(Frame start, const Integer& generations, const Pattern& actual,
                     const ExplanationBudget& budget, std::vector<std::string>& hints) {
  const Size size = start.topology.size();
  const Box board = box_of(size);
  const Integer updates = generations * size.width * size.height;
  if (updates > kMostBoardUpdates) return;
  const Topology own = start.topology;
  for (const Topology& topology : {Topology::wrap(size), Topology::bounded(size), Topology()}) {
    start.topology = topology;
    if (!hints.empty() || least_step(start) > 1) continue;
    if (advance(start, generations, budget.resources()).pattern.cropped(board) == actual) {
      hints.push_back("this output matches --topology " + topology.name());
    }
  }
  if (!start.rule.is_life_like() || updates > kMostUpdates) return;
  for (const Topology& topology : {own, Topology::wrap(size), Topology::bounded(size)}) {
    start.topology = topology;
    if (!reproduces({.update = FaultyProgram::Update::in_place_by_rows}, start.rule.table(),
                    {start, generations.get_si(), actual}))
      continue;
    hints.push_back(
        formatted("this output matches a board updated in place{}; compute each generation into a "
                  "second array",
                  topology == own ? "" : " with --topology " + topology.name()));
    break;
  }
}

/// The hints so far are about one frame. Those from the whole trace replace them if they disagree.
void add_trace_hints(const Comparison& comparison, std::vector<std::string>& hints) {
  constexpr std::size_t kMostMistakes = 2;
  const Frame& previous = *comparison.previous;
  auto steps = comparison.trace->observe(previous);
  if (steps.empty()) return;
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

}  // namespace

std::vector<std::string> find_hints(const Comparison& comparison, ExplanationBudget& budget) {
  if (!comparison.expected.frame || !comparison.actual.frame) return {};
  const Frame& expected = *comparison.expected.frame;
  const Pattern& actual = comparison.actual.frame->pattern;
  if (expected.pattern == actual || least_step(expected) > 1) return {};
  const Resources& resources = budget.resources();
  const auto matches = [&](const Pattern& pattern) {
    return comparison.options.ignore_position
               ? displacement_between(pattern, actual, {}).has_value()
               : pattern == actual;
  };

  std::vector<std::string> hints;
  const Frame* const previous = comparison.previous;
  const Integer& generation = comparison.generation;
  if (previous != nullptr && previous->topology.is_finite())
    budget.attempt([&] {
      add_board_hints(*previous, generation - previous->generation, actual, budget, hints);
    });
  const std::size_t board_hints = hints.size();
  budget.attempt([&] {
    if (matches(advance(expected, 1, resources).pattern)) {
      hints.push_back(formatted("this output is off by one generation: it matches generation {}",
                                Integer(generation + 1)));
    } else if (previous != nullptr) {
      if (matches(advance(*previous, generation - 1 - previous->generation, resources).pattern)) {
        hints.push_back(formatted("this output is off by one generation: it matches generation {}",
                                  Integer(generation - 1)));
      }
    } else if (least_step(*comparison.actual.frame) == 1) {
      if (advance(*comparison.actual.frame, 1, resources).pattern == expected.pattern) {
        hints.emplace_back(
            "this output is off by one generation: one more step gives the expected cells");
      }
    }
  });
  budget.attempt([&] {
    if (is_transposed(expected.pattern, actual))
      hints.emplace_back("this output matches with x and y swapped");
    if (const auto move = displacement_between(expected.pattern, actual, {});
        move && hints.empty() && !comparison.options.ignore_position) {
      hints.push_back(
          formatted("this output has the right shape, moved by x={} y={}", move->x, move->y));
    }
  });
  if (previous == nullptr || hints.size() > board_hints || !previous->rule.is_life_like())
    return hints;
  budget.attempt([&] {
    if (comparison.trace != nullptr && !comparison.options.ignore_position)
      add_trace_hints(comparison, hints);
  });
  return hints;
}

}  // namespace life
