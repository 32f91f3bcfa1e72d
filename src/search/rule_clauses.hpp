#pragma once

#include <array>
#include <vector>

#include "life/rule.hpp"
#include "search/sat_solver.hpp"

namespace life {

/// A rule's table, as the clauses that tie a cell's next state to its neighbourhood.
///
/// The inputs are the nine cells in reading order or, if the rule only counts, the counts of the
/// three rows and then the cell itself. A row's count serves three cells, and needs far fewer
/// clauses.
class RuleClauses {
 public:
  explicit RuleClauses(const Rule::Table& table);

  [[nodiscard]] bool takes_row_counts() const noexcept { return takes_row_counts_; }
  /// The most that `add` adds.
  [[nodiscard]] std::size_t size() const noexcept { return giving_[0].size() + giving_[1].size(); }
  void add(SatSolver& solver, std::span<const std::span<const Literal>> inputs, Literal next) const;

  /// The values from `first` to `last` of one input.
  struct Values {
    unsigned first;
    unsigned last;
  };
  /// Values for each input, and all the neighbourhoods that they make.
  using Case = std::vector<Values>;

 private:
  bool takes_row_counts_;
  std::array<std::vector<Case>, 2>
      giving_;  // the widest cases that give a dead cell, and a live one
};

}  // namespace life
