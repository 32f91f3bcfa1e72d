#include "life/analysis.hpp"
#include "life/read.hpp"
#include "rules/neighbourhood.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

/// The 102 conditions of isotropic rules, each as its entries of the table.
std::vector<Rule::Table> isotropic_conditions() {
  std::map<std::tuple<bool, unsigned, char>, Rule::Table> by_name;
  for (unsigned index = 0; index < neighbourhood::kCount; ++index)
    by_name[{(index & neighbourhood::kCentre) != 0, neighbourhood::live_count(index),
             neighbourhood::letter(index)}][index] = true;
  std::vector<Rule::Table> all;
  all.reserve(by_name.size());
  for (const auto& [name, entries] : by_name) all.push_back(entries);
  return all;
}

bool runs_alike_in(const Rule::Table& table, const Frame& start, int generations) {
  Simulation own(start);
  Simulation other(frame_of(start.pattern, Rule(table), start.topology));
  for (int age = 0; age < generations; ++age) {
    if (!own.advance(1) || !other.advance(1) || own.frame().pattern != other.frame().pattern)
      return false;
  }
  return true;
}

}  // namespace

TEST_CASE("the glider has its published range of rules, and a methuselah has none", "[analysis]") {
  const RuleBounds range = find_rule_range(read("@xq4_153")).value();
  CHECK(range.least.name() == "B3aijn/S2ae3jnr");
  CHECK(range.greatest.name() == "B2ikn34-r5-n678/S0234-k5678");
  CHECK_FALSE(find_rule_range(read("@r-pentomino")));
  CHECK_FALSE(find_rule_range(read("@brain-ship", {.wide_rules = RuleOptions()})));
}

TEST_CASE("a pattern runs the same inside its range, and differently one condition outside",
          "[analysis]") {
  const auto [text, generations] =
      GENERATE(std::pair("xq4_6frc", 12), std::pair("xp15_4r4z4r4", 30),
               std::pair("x = 3, y = 3, rule = B3/S23:K7*,6\nbo$2bo$3o!", 400),
               std::pair("x = 4, y = 4, rule = B3/S23:T4,4\n4o2$4o!", 4),
               std::pair("x = 3, y = 2, rule = B3/S23:P3,2\n2o$2o!", 2),
               std::pair("x = 8, y = 6\n6bo$4bob2o$4bobo$4bo$2bo$obo!", 1500), std::pair("", 200));
  const Frame start = *text == 0 ? read("@gosper-gun") : parse(text);
  CAPTURE(text);
  const RuleBounds range = find_rule_range(start).value();
  const Rule::Table free = range.least.table() ^ range.greatest.table();
  const std::vector<Rule::Table> conditions = isotropic_conditions();
  REQUIRE(conditions.size() == 102);
  Random random(1);
  for (int round = 0; round < 6; ++round) {
    Rule::Table table = range.least.table();
    for (const Rule::Table& condition : conditions) {
      if (round > 0 && (round == 1 || random.one_in(2))) table |= condition & free;
    }
    CHECK(runs_alike_in(table, start, generations));
  }
  for (const Rule::Table& condition : conditions) {
    // B0 cannot be tried a generation at a time on the plane.
    if ((condition & free).any() || (condition[0] && !start.topology.is_finite())) continue;
    CHECK_FALSE(runs_alike_in(start.rule.table() ^ condition, start, generations));
  }
}

}  // namespace life::test
