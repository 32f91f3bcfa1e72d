#pragma once

#include <bitset>
#include <span>
#include <unordered_map>
#include <vector>

#include "rules/rule_tree.hpp"

namespace life {

/// Compiles a list of transitions, of which the first that matches wins, to a `RuleTree`.
///
/// A transition is a chain of tests, and chains with equal ends share them. Each node of the tree
/// then stands for the list of chains that are still possible, and equal lists are followed once.
class TransitionCompiler {
 public:
  using StateSet = std::bitset<256>;
  /// A number for each distinct set.
  using SetId = std::uint32_t;

  /// `order` starts with the cell itself.
  TransitionCompiler(unsigned states, std::vector<Cell> order);

  [[nodiscard]] SetId set_of(const StateSet& states);
  /// `inputs` follow `order`. With `in_any_order`, any arrangement of the neighbours matches.
  /// Throws a limit error if there are too many.
  void add(std::span<const SetId> inputs, unsigned output, bool in_any_order);
  /// A cell that matches nothing stays as it is. Throws a limit error if it would take too long.
  [[nodiscard]] RuleTree compile();

 private:
  using TestId = std::uint32_t;
  using Tests = std::vector<TestId>;

  /// What is left to check of a transition. With no ways on, it has matched.
  struct Test {
    std::vector<std::pair<SetId, TestId>> ways;
    unsigned output = 0;
    bool always_matches = true;
  };

  TestId test_for(std::vector<SetId> inputs, unsigned output, bool in_any_order);
  void tidy(Tests& tests) const;
  std::uint32_t node_for(const Tests& tests);
  void spend(std::size_t steps);

  unsigned states_;
  std::size_t cells_;
  RuleTreeBuilder builder_;
  std::vector<StateSet> sets_;  // the first holds every state
  std::unordered_map<StateSet, SetId> set_ids_;
  std::vector<Test> tests_;
  tsl::robin_map<std::vector<std::uint32_t>, TestId, WordsHasher> test_ids_;
  Tests transitions_;
  tsl::robin_map<Tests, std::uint32_t, WordsHasher> nodes_;
  std::uint64_t steps_ = 0;
};

}  // namespace life
