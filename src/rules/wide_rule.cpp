#include "rules/wide_rule.hpp"

#include "rules/neighbourhood.hpp"

namespace life {

Colour blend(Colour from, Colour to, int step, int steps) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * step / steps);
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Rule WideRule::into_rule(Rule::Family family, std::string name, unsigned states, Rule base) && {
  std::uint64_t hash = mix(states, static_cast<std::uint64_t>(family));
  if (family == Rule::Family::larger_than_life) {
    for (const auto& weights : counting.weights) {
      for (const std::int8_t weight : weights) hash = mix(hash, static_cast<std::uint8_t>(weight));
    }
    for (const auto& list : {counting.births, counting.survivals}) {
      hash = mix(hash, list.size());
      for (const auto [first, last] : list)
        hash = mix(hash, static_cast<std::uint64_t>(first << 32 | last));
    }
    base.range_ = counting.range;
    base.table_[0] = !counting.births.empty() && counting.births[0].first == 0;
  } else {
    for (const Cell& cell : tree.order) hash = mix(hash, CellHasher()(cell));
    hash = mix(mix(hash, tree.root), WordsHasher()(tree.branches));
    base.table_[0] = tree.in_empty_space() != 0;
  }
  base.family_ = family;
  base.name_ = std::move(name);
  base.states_ = states;
  base.digest_ = hash | 1U;
  base.wide_ = std::make_shared<const WideRule>(std::move(*this));
  return base;
}

Rule WideRule::renamed(Rule rule, std::string name) {
  rule.name_ = std::move(name);
  return rule;
}

bool runs_like(const Rule& table, const Rule& built_in) {
  if (built_in.family() == Rule::Family::larger_than_life) return false;
  const RuleTree& tree = WideRule::of(table).tree;
  if (!built_in.is_life_like()) return have_same_outcomes(tree, WideRule::of(built_in).tree);
  const auto outcome = [&](unsigned state, unsigned live, bool /*touches_wall*/) {
    return built_in.table()[live | state * neighbourhood::kCentre] ? 1U : 0U;
  };
  return have_same_outcomes(tree, tree_from_roles({Role::dead, Role::live}, 0, outcome));
}

bool strobes(const Rule& rule) noexcept {
  return rule.is_life_like() && rule.fills_empty_space() &&
         !rule.table()[neighbourhood::kCount - 1];
}

bool runs_alike_after(const Rule& rule, const Point& move) {
  return rule.is_life_like() || WideRule::of(rule).counting.weights.size() < 2 ||
         (move.x + move.y) % 2 == 0;
}

}  // namespace life
