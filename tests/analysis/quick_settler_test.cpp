#include "analysis/quick_settler.hpp"

#include "analysis/objects.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

Frame soup_on_plane(std::uint64_t seed, const Rule& rule) {
  Frame frame = frame_of(Soup{{16, 16}, seed}.frame().pattern, rule);
  frame.seed = seed;
  return frame;
}

/// A named engine is left to the general `Settler`.
Resources without_shortcuts() { return {EngineChoice::sparse, 1, 0, {}}; }

}  // namespace

TEST_CASE("soups that settle quickly give the objects and lifespans of the full proof",
          "[analysis]") {
  const auto [name, count] = GENERATE(table<std::string, std::uint64_t>(
      {{"B3/S23", 500}, {"B36/S23", 100}, {"B3/S2-i34q", 60}, {"B2/S34H", 60}, {"B368/S245", 60}}));
  const Rule rule = Rule::parse(name);
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    CAPTURE(rule.name(), seed);
    const Frame start = soup_on_plane(seed, rule);
    REQUIRE(QuickSettler::suits(start, kDefaultLimit, {}));
    REQUIRE_FALSE(QuickSettler::suits(start, kDefaultLimit, without_shortcuts()));
    Census quick;
    Census full;
    quick.add(start);
    full.add(start, kDefaultLimit, without_shortcuts());
    CHECK(quick.entries() == full.entries());
    if (seed % 4 != 0) continue;
    const Identity found = identify(start);
    const Identity proved = identify(start, kDefaultLimit, without_shortcuts());
    CHECK(found.kind == proved.kind);
    CHECK(found.lifespan == proved.lifespan);
    CHECK(found.final_population == proved.final_population);
  }
}

TEST_CASE("what spreads is noticed early, and what only flies far has settled", "[analysis]") {
  using Outcome = QuickSettler::Outcome;
  const Rule highlife = Rule::parse("B36/S23");
  const Explosion explosion{20'000};
  Classifier classifier;
  classifier.use(highlife, {});
  QuickSettler settler(highlife);
  // A replicator, a puffer, and a replicator whose population is the same at two far looks.
  for (const std::uint64_t seed : {995U, 1551U, 5306U}) {
    const Frame start = soup_on_plane(seed, highlife);
    CHECK(settler.run(start.pattern, explosion, classifier) == Outcome::spreading);
    CHECK(still_spreads(start, kDefaultLimit, explosion, {}));
  }
  const Frame bomber = soup_on_plane(3215, highlife);
  CHECK(settler.run(bomber.pattern, explosion, classifier) == Outcome::settled);
  CHECK_FALSE(still_spreads(bomber, kDefaultLimit, explosion, {}));
}

TEST_CASE("ships that fly side by side leave the tiles together", "[engines]") {
  const Pattern glider = cells_of("@glider");
  const Pattern fleet = glider | glider.moved({GENERATE(7, 20, 31), -5});
  SparseEngine engine(fleet, {Stepper(Rule()), 1, 1 << 24});
  engine.run(4000);
  CHECK(engine.is_asleep());
  CHECK(engine.snapshot() == fleet.moved({1000, 1000}));
}

}  // namespace life::test
