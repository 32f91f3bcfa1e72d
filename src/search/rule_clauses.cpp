#include "search/rule_clauses.hpp"

#include <optional>
#include <utility>

#include "rules/neighbourhood.hpp"

namespace life {
namespace {

using Case = RuleClauses::Case;

/// Finds the prime implicants of one outcome: the cases that give it, and would not if widened.
class PrimeCases {
 public:
  PrimeCases(const Rule::Table& table, bool takes_row_counts, bool outcome)
      : table_(table),
        outcome_(outcome),
        highest_(takes_row_counts ? std::vector{3U, 3U, 3U, 1U} : std::vector(9, 1U)) {}

  std::vector<Case> find() && {
    choose(0);
    return std::move(found_);
  }

 private:
  /// The index of a neighbourhood with these inputs, if any has them.
  [[nodiscard]] std::optional<unsigned> index_of_point() const {
    unsigned index = 0;
    if (point_.size() == 9) {
      for (const unsigned cell : point_) index = index << 1U | cell;
      return index;
    }
    const unsigned centre = point_[3];
    if (point_[1] < centre || point_[1] - centre > 2) return std::nullopt;
    constexpr std::array kSides{0U, neighbourhood::kW, neighbourhood::kW | neighbourhood::kE};
    const auto row = [](unsigned count) { return (1U << count) - 1; };
    return row(point_[0]) << 6U | kSides[point_[1] - centre] | centre * neighbourhood::kCentre |
           row(point_[2]);
  }

  /// Whether some neighbourhood of the case has this outcome.
  bool can_give(bool outcome, std::size_t input = 0) {
    if (input == point_.size()) {
      const auto index = index_of_point();
      return index && table_[*index] == outcome;
    }
    for (point_[input] = case_[input].first; point_[input] <= case_[input].last; ++point_[input]) {
      if (can_give(outcome, input + 1)) return true;
    }
    return false;
  }

  bool can_widen(unsigned& end, unsigned limit, unsigned wider) {
    if (end == limit) return false;
    const unsigned own = std::exchange(end, wider);
    const bool still_holds = !can_give(!outcome_);
    end = own;
    return still_holds;
  }

  void choose(std::size_t input) {
    if (input < case_.size()) {
      for (unsigned first = 0; first <= highest_[input]; ++first) {
        for (unsigned last = first; last <= highest_[input]; ++last) {
          case_[input] = {first, last};
          choose(input + 1);
        }
      }
      return;
    }
    if (can_give(!outcome_) || !can_give(outcome_)) return;
    for (std::size_t i = 0; i < case_.size(); ++i) {
      auto& [first, last] = case_[i];
      if (can_widen(first, 0, first - 1) || can_widen(last, highest_[i], last + 1)) return;
    }
    found_.push_back(case_);
  }

  const Rule::Table& table_;
  bool outcome_;
  std::vector<unsigned> highest_;
  Case case_ = Case(highest_.size());
  std::vector<unsigned> point_ = highest_;
  std::vector<Case> found_;
};

}  // namespace

RuleClauses::RuleClauses(const Rule::Table& table)
    : takes_row_counts_(neighbourhood::is_totalistic(table)),
      giving_{PrimeCases(table, takes_row_counts_, false).find(),
              PrimeCases(table, takes_row_counts_, true).find()} {}

void RuleClauses::add(SatSolver& solver, std::span<const std::span<const Literal>> inputs,
                      Literal next) const {
  std::vector<Literal> clause;
  for (const bool is_live : {false, true}) {
    const Literal outcome = is_live ? next : -next;
    if (outcome == SatSolver::kTrue) continue;
    // Either some input is outside the case, or the outcome follows.
    for (const Case& values : giving_[is_live ? 1 : 0]) {
      clause.assign(1, outcome);
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i].first > 0) clause.push_back(-inputs[i][values[i].first - 1]);
        if (values[i].last < inputs[i].size()) clause.push_back(inputs[i][values[i].last]);
      }
      solver.require(clause);
    }
  }
}

}  // namespace life
