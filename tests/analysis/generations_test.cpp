#include "life/analysis.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"

namespace life::test {

TEST_CASE("the objects of Generations soups are whole, and their codes draw them", "[analysis]") {
  const Rule rule = Rule::parse_any(GENERATE("/2/3", "345/2/4", "23/3/3", "3458/37/6"));
  const ReadOptions options{.board = {.rule = rule}, .wide_rules = RuleOptions()};
  const auto topology =
      GENERATE(std::optional<std::string>("infinite"), std::optional<std::string>());
  std::size_t counted = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Frame start =
        place({{10, 10}, seed},
              {topology, topology ? std::nullopt : std::optional(Size{24, 24}), {}, rule});
    for (const CensusObject& object : list_objects(start, 400)) {
      if (!object.position) continue;
      ++counted;
      CAPTURE(rule.name(), seed, object.apgcode);
      Frame alone = read('@' + object.apgcode, options);
      const int period = object.apgcode[1] == 's' ? 1 : std::stoi(object.apgcode.substr(2));
      const Identity identity = identify(alone, 400);
      CHECK(identity.period.value() == period);
      CHECK((identity.kind == Identity::Kind::spaceship) == (object.apgcode[1] == 'q'));
      // It has the same code in another phase and orientation.
      alone.pattern = turned(advance(alone, 1).pattern, Turn::rotate_90, {0, 0, 1, 1});
      const std::vector<CensusObject> again = list_objects(alone, 400);
      REQUIRE(again.size() == 1);
      CHECK(again[0].apgcode == object.apgcode);
    }
  }
  CHECK(counted > 0);
}

}  // namespace life::test
