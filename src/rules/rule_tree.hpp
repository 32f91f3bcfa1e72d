#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <functional>
#include <vector>

#include "base/mix.hpp"
#include "life/geometry.hpp"

namespace life {

/// Any rule of range 1, as a decision diagram: each cell in turn picks a branch by its state, and
/// the last branch is the new state. Equal nodes are stored once.
struct RuleTree {
  unsigned states = 2;
  std::vector<Cell> order;  ///< the cells that are looked at, the cell itself among them
  /// A node is `states` branches in a row, and is named by the place of its first.
  std::vector<std::uint32_t> branches;
  std::uint32_t root = 0;

  /// The new state of a cell, if it and all its neighbours are dead.
  [[nodiscard]] unsigned in_empty_space() const noexcept;
};

/// Whether two trees give the same new states, whatever the order of their cells. It is meant for
/// when one of them tells few kinds of neighbour apart, and otherwise says no.
[[nodiscard]] bool have_same_outcomes(const RuleTree& a, const RuleTree& b);

class RuleTreeBuilder {
 public:
  using Branches = std::vector<std::uint32_t>;

  static constexpr std::size_t kMostBranches = std::size_t{1} << 25U;

  RuleTreeBuilder(unsigned states, std::vector<Cell> order);

  /// A branch for each state. Throws a limit error beyond `kMostBranches`.
  std::uint32_t node(const Branches& branches);
  [[nodiscard]] RuleTree finish(std::uint32_t root);

 private:
  RuleTree tree_;
  tsl::robin_map<Branches, std::uint32_t, WordsHasher> nodes_;
};

/// NW NE SW SE N W E S, and the cell: the order of Golly's trees.
[[nodiscard]] std::vector<Cell> moore_order();

/// How a neighbour counts, in a rule that is built on a two-state one.
enum class Role { dead, live, wall };
/// The new state of a cell, given the live neighbours and the walls as bits of a `Rule::Table`
/// index.
using Outcome = std::function<unsigned(unsigned state, unsigned live, bool touches_wall)>;

/// Only walls among `wall_cells`, which are bits of an index, count.
[[nodiscard]] RuleTree tree_from_roles(const std::vector<Role>& roles, unsigned wall_cells,
                                       const Outcome& outcome);

}  // namespace life
