#include "rules/transitions.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// A few seconds, and well under a gigabyte.
constexpr std::uint64_t kMostSteps = std::uint64_t{1} << 30U;
/// What it costs, in steps, to make a test or to keep one in a list.
constexpr std::size_t kStepsEachTest = 256;
constexpr std::size_t kStepsEachEntry = 8;

}  // namespace

TransitionCompiler::TransitionCompiler(unsigned states, std::vector<Cell> order)
    : states_(states), cells_(order.size()), builder_(states, std::move(order)) {
  static_cast<void>(set_of(~StateSet() >> (StateSet().size() - states)));
}

void TransitionCompiler::spend(std::size_t steps) {
  stop_point(steps);
  steps_ += steps;
  if (steps_ > kMostSteps)
    throw Error::limit(
        "the table takes over 2^30 steps to compile; give it fewer states, transitions or repeated "
        "variables");
}

TransitionCompiler::SetId TransitionCompiler::set_of(const StateSet& states) {
  const auto [found, is_new] = set_ids_.try_emplace(states, sets_.size());
  if (is_new) sets_.push_back(states);
  return found->second;
}

TransitionCompiler::TestId TransitionCompiler::test_for(std::vector<SetId> inputs, unsigned output,
                                                        bool in_any_order) {
  const bool is_free = in_any_order && inputs.size() < cells_;  // the cell itself keeps its place
  if (is_free) std::ranges::sort(inputs);
  std::vector<std::uint32_t> key = inputs;
  key.push_back(2 * output + (in_any_order ? 1 : 0));
  if (const auto found = test_ids_.find(key); found != test_ids_.end()) return found->second;
  spend(kStepsEachTest);
  Test test{{}, output};
  for (std::size_t i = 0; i < inputs.size() && (i == 0 || is_free); ++i) {
    if (i > 0 && inputs[i] == inputs[i - 1]) continue;
    std::vector<SetId> rest = inputs;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
    test.ways.emplace_back(inputs[i], test_for(std::move(rest), output, in_any_order));
    test.always_matches =
        test.always_matches && inputs[i] == 0 && tests_[test.ways.back().second].always_matches;
  }
  tests_.push_back(std::move(test));
  return test_ids_[key] = static_cast<TestId>(tests_.size() - 1);
}

void TransitionCompiler::add(std::span<const SetId> inputs, unsigned output, bool in_any_order) {
  spend(kStepsEachTest);
  transitions_.push_back(test_for({inputs.begin(), inputs.end()}, output, in_any_order));
}

/// Gives lists that mean the same one form: nothing matters after a sure match, and among
/// neighbours with one output, the order does not.
void TransitionCompiler::tidy(Tests& tests) const {
  const auto sure =
      std::ranges::find_if(tests, [&](TestId id) { return tests_[id].always_matches; });
  if (sure != tests.end()) {
    auto first = sure;
    while (first != tests.begin() && tests_[first[-1]].output == tests_[*sure].output) --first;
    *first = *sure;
    tests.erase(first + 1, tests.end());
  }
  for (auto first = tests.begin(); first != tests.end();) {
    const auto end = std::find_if(
        first, tests.end(), [&](TestId id) { return tests_[id].output != tests_[*first].output; });
    std::sort(first, end);
    first = end;
  }
  tests.erase(std::unique(tests.begin(), tests.end()), tests.end());
}

std::uint32_t TransitionCompiler::node_for(const Tests& tests) {
  if (tests_[tests[0]].ways.empty()) return tests_[tests[0]].output;
  if (const auto found = nodes_.find(tests); found != nodes_.end()) return found->second;
  spend(kStepsEachTest + (kStepsEachEntry + states_) * tests.size());
  RuleTreeBuilder::Branches branches(states_);
  Tests left;
  for (unsigned state = 0; state < states_; ++state) {
    left.clear();
    for (const TestId id : tests) {
      for (const auto& [set, next] : tests_[id].ways) {
        if (sets_[set][state]) left.push_back(next);
      }
    }
    tidy(left);
    branches[state] = node_for(left);
  }
  return nodes_[tests] = builder_.node(branches);
}

RuleTree TransitionCompiler::compile() {
  std::vector<SetId> anything(cells_);
  for (unsigned state = 0; state < states_; ++state) {
    anything[0] = set_of(StateSet().set(state));
    add(anything, state, false);
  }
  return builder_.finish(node_for(transitions_));
}

}  // namespace life
