#include "rules/rule_tree.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "life/error.hpp"

namespace life {
namespace {

/// A value for each cell of the 3x3 square.
template <class Value>
using Square = std::array<Value, 9>;

std::size_t place_in_square(Cell cell) { return static_cast<std::size_t>(4 + 3 * cell.y + cell.x); }

std::uint32_t outcome_of(const RuleTree& tree, const Square<unsigned>& states) {
  std::uint32_t at = tree.root;
  for (const Cell cell : tree.order) at = tree.branches[at + states.at(place_in_square(cell))];
  return at;
}

/// For each cell, one state of each kind that either tree tells apart there.
Square<std::vector<unsigned>> kinds_of_state(const RuleTree& a, const RuleTree& b) {
  Square<std::vector<RuleTreeBuilder::Branches>> branches;  // that each state takes
  branches.fill(std::vector<RuleTreeBuilder::Branches>(a.states));
  for (const RuleTree* tree : {&a, &b}) {
    std::set<std::uint32_t> nodes{tree->root};
    for (const Cell cell : tree->order) {
      for (const std::uint32_t node : std::exchange(nodes, {})) {
        for (unsigned state = 0; state < a.states; ++state) {
          branches.at(place_in_square(cell))[state].push_back(tree->branches[node + state]);
          nodes.insert(tree->branches[node + state]);
        }
      }
    }
  }
  Square<std::vector<unsigned>> kinds;
  for (std::size_t place = 0; place < kinds.size(); ++place) {
    const auto& taken = branches.at(place);
    for (unsigned state = 0; state < a.states; ++state) {
      if (std::ranges::find(taken, taken[state]) == taken.begin() + state)
        kinds.at(place).push_back(state);
    }
  }
  return kinds;
}

}  // namespace

bool have_same_outcomes(const RuleTree& a, const RuleTree& b) {
  constexpr std::size_t kMostCases = std::size_t{1} << 20U;
  if (a.states != b.states) return false;
  const auto kinds = kinds_of_state(a, b);
  std::size_t cases = 1;
  for (const auto& states : kinds) cases = std::min(cases * states.size(), kMostCases);
  if (cases == kMostCases) return false;
  for (std::size_t number = 0; number < cases; ++number) {
    Square<unsigned> states{};
    for (std::size_t place = 0, rest = number; place < states.size();
         rest /= kinds.at(place++).size())
      states.at(place) = kinds.at(place)[rest % kinds.at(place).size()];
    if (outcome_of(a, states) != outcome_of(b, states)) return false;
  }
  return true;
}

unsigned RuleTree::in_empty_space() const noexcept { return outcome_of(*this, {}); }

RuleTreeBuilder::RuleTreeBuilder(unsigned states, std::vector<Cell> order)
    : tree_{states, std::move(order), {}} {}

std::uint32_t RuleTreeBuilder::node(const Branches& branches) {
  const auto [found, is_new] = nodes_.try_emplace(branches, tree_.branches.size());
  if (is_new) tree_.branches.insert(tree_.branches.end(), branches.begin(), branches.end());
  if (tree_.branches.size() > kMostBranches)
    throw Error::limit(
        "the rule's decision diagram has over 2^25 branches; give it fewer states or transitions");
  return found->second;
}

RuleTree RuleTreeBuilder::finish(std::uint32_t root) {
  tree_.root = root;
  return std::move(tree_);
}

std::vector<Cell> moore_order() {
  return {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
}

RuleTree tree_from_roles(const std::vector<Role>& roles, unsigned wall_cells,
                         const Outcome& outcome) {
  const std::vector<Cell> order = moore_order();
  const auto states = static_cast<unsigned>(roles.size());
  RuleTreeBuilder builder(states, order);
  std::map<std::tuple<std::size_t, unsigned, bool>, std::uint32_t> known;
  const auto build = [&](const auto& self, std::size_t depth, unsigned live,
                         bool wall) -> std::uint32_t {
    if (const auto found = known.find({depth, live, wall}); found != known.end())
      return found->second;
    const unsigned bit = 1U << (4 - 3 * order[depth].y - order[depth].x);
    RuleTreeBuilder::Branches branches(states);
    for (unsigned state = 0; state < states; ++state) {
      branches[state] = depth + 1 == order.size()
                            ? outcome(state, live, wall)
                            : self(self, depth + 1, live | (roles[state] == Role::live ? bit : 0),
                                   wall || (roles[state] == Role::wall && (bit & wall_cells) != 0));
    }
    return known[{depth, live, wall}] = builder.node(branches);
  };
  return builder.finish(build(build, 0, 0, false));
}

}  // namespace life
