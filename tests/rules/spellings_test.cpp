#include "base/formatted.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/notation.hpp"
#include "rules/wide_rule.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("a MAP of any length with states means what it means to bgolly", "[rules][golly]") {
  const int digits = GENERATE(6, 22, 86);
  const int states = GENERATE(2, 3, 5);
  Random random(digits + states);
  std::string map = "MAPA";  // Golly refuses B0 here
  for (int i = 2; i < digits; ++i)
    map += neighbourhood::kBase64[static_cast<std::size_t>(random.between(0, 63))];
  const Sandbox sandbox;
  sandbox.write("start.rle",
                formatted("x = 4, y = 3, rule = {}A/{}\n2A.A$.2A$A2.A!\n", map, states));
  sandbox.output("bgolly -a Generations -m 4 -i 1 -o end.rle start.rle");
  CHECK(sandbox.output("life run start.rle -n 4 -f grid") ==
        sandbox.output("life run end.rle -n 0 -f grid"));
}

TEST_CASE("Hensel's c before rising counts never gives states", "[rules]") {
  for (const char* start : {"B3/S1c", "b2s2c", "B2c/S02ac", "B3/S12-c", "S23/B2c"}) {
    for (const char* counts : {"3", "4", "34", "58", "678"}) {
      const std::string text = formatted("{}{}", start, counts);
      CAPTURE(text);
      CHECK(Rule::parse_any(text).is_life_like());
      CHECK(doubt_about_rule(text).empty());
    }
  }
}

TEST_CASE("every name finds its own entry, and a rule", "[rules]") {
  for (const std::string_view name : rule_names()) {
    CAPTURE(name);
    const NamedRule* const life_like = find_named_rule(name);
    const NamedRule* const wide = find_named_wide_rule(name);
    REQUIRE((life_like == nullptr) != (wide == nullptr));
    CHECK((wide == nullptr ? life_like : wide)->name == name);
    const Rule rule = Rule::parse_any(name);
    CHECK(rule.is_life_like() == (wide == nullptr));
    CHECK(doubt_about_rule(rule.name()).empty());
  }
}

TEST_CASE("Golly's tables run like the built-in rules of their names, and like no other",
          "[rules][golly]") {
  const std::array names{"Life",         "BriansBrain", "StarWars",
                         "Caterpillars", "WireWorld",   "LifeHistory"};
  for (const std::string_view name : names) {
    const Rule table = Rule::parse_any(formatted("/usr/share/golly/Rules/{}.rule", name));
    CHECK(table.name() == name);
    for (const std::string_view other : names) {
      CAPTURE(name, other);
      CHECK(runs_like(table, Rule::parse_any(other)) == (name == other));
    }
  }
}

TEST_CASE("a rule in a header ends where its spelling does", "[rules]") {
  for (const auto& [rule, rest] : {std::pair{"B3 / S23:T9, 9", ", gen = 4"},
                                   {"R2, C0, S2, 4, B3", ", gen = 4"},
                                   {"B3/S23", " 3o!"},
                                   {"34 Life:T9,9", ""},
                                   {"Day & Night", ""}}) {
    const std::string header = std::string(rule) + rest;
    std::string_view text = header;
    CHECK(take_rule(text) == rule);
  }
}

}  // namespace life::test
