#pragma once

#include "life/frame.hpp"
#include "pattern/bit_rows.hpp"
#include "search/rule_clauses.hpp"

namespace life {

/// The clauses that say that some cells become a frame after some generations.
class HistoryFormula {
 public:
  /// The cells lie in `window`. Later ones may spread beyond it, as far as the board lets them.
  HistoryFormula(SatSolver& solver, const RuleClauses& rule, const Frame& target, const Box& window,
                 std::int64_t generations);

  /// A variable for each cell of the window, in reading order.
  [[nodiscard]] std::span<const Literal> first_cells() const noexcept { return first_.cells; }
  /// The cells of the solver's answer.
  [[nodiscard]] Pattern answer() const;

 private:
  /// One generation. Positions count from `origin_`.
  struct Layer {
    Extent box;
    std::vector<Literal> cells = {};
    Literal outside = -SatSolver::kTrue;  ///< B0 makes this true in odd generations
  };

  [[nodiscard]] Extent spread(const Extent& box) const;
  [[nodiscard]] Literal cell_of(const Layer& layer, Cell position) const;
  void link(const Layer& before, const Layer& after);

  SatSolver& solver_;
  const RuleClauses& rule_;
  Topology topology_;
  Point origin_;  // 0 along a finite side
  Layer first_;
};

}  // namespace life
