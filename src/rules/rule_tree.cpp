#include "rules/rule_tree.hpp"

#include <map>
#include <tuple>

#include "life/error.hpp"

namespace life {

unsigned RuleTree::in_empty_space() const noexcept {
  std::uint32_t at = root;
  for (std::size_t i = 0; i < order.size(); ++i) at = branches[at];
  return at;
}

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
