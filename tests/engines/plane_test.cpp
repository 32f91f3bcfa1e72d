#include "base/numbers.hpp"
#include "engines/runs.hpp"

#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/read.hpp"
#include "life/transform.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/oracle.hpp"

namespace life::test {
TEST_CASE("ships that leave the tiles are back in time for every meeting", "[engines]") {
  const int seed = GENERATE(range(0, 60));
  CAPTURE(seed);
  Random random(seed);
  const std::array names{"@glider", "@glider",  "@glider", "@lwss",       "@hwss",
                         "@block",  "@blinker", "@pulsar", "@r-pentomino"};
  const std::int64_t side = random.between(150, 700);
  Pattern start;
  for (std::int64_t left = random.between(2, 30); left > 0; --left) {
    Pattern one = read(names.at(static_cast<std::size_t>(random.between(0, 8)))).pattern;
    for (int turns = 0; turns < 2; ++turns)
      one = turned(one, static_cast<Turn>(random.between(0, 4)));
    start = start | one.moved({random.between(0, side), random.between(0, side)});
  }
  const EngineSetup setup{Stepper(Rule::parse(seed % 3 == 0 ? "B38/S23" : "B3/S23")),
                          seed % 4 == 0 ? 3U : 1U, kMemory};
  SparseEngine tiles(start, setup);
  HashLifeEngine truth(start, setup);
  for (int part = 0; part < 12; ++part) {
    const Integer generations = 2 * random.between(0, 200) + (part % 4 == 3 ? 1 : 0);
    const Integer stride = part % 3 == seed % 5 ? 1 : generations;
    for (Integer done = 0; done < generations; done += stride) tiles.advance(stride, go_on);
    truth.advance(generations, go_on);
    const Pattern expected = truth.snapshot();
    REQUIRE(tiles.snapshot() == expected);
    CHECK(tiles.population() == expected.population());
    CHECK(tiles.quick_bounds().value_or(expected.bounds().value_or(Box{})) ==
          expected.bounds().value_or(Box{}));
  }
}

TEST_CASE("a lone ship needs no tiles", "[engines]") {
  SparseEngine engine(read("@glider").pattern, {Stepper(Rule()), 1, kMemory});
  engine.advance(4000, go_on);
  CHECK(engine.memory() == 0);
  CHECK(engine.snapshot() == read("@glider").pattern.moved({1000, 1000}));
}

TEST_CASE("tiles keep their figures through single and double steps in any order", "[engines]") {
  const int seed = GENERATE(range(0, 6));
  Random random(seed);
  const Pattern start = random.cells({24, 24}) | read("@blinker").pattern.moved({500, -170});
  const EngineSetup setup{Stepper(Rule()), 1, kMemory};
  SparseEngine tiles(start, setup);
  HashLifeEngine squares(start, setup);
  for (int i = 0; i < 700; ++i) {
    const Integer generations = random.between(0, 15) == 0 ? random.between(2, 5) : 1;
    tiles.advance(generations, go_on);
    squares.advance(generations, go_on);
    const Pattern expected = squares.snapshot();
    REQUIRE(tiles.population() == expected.population());
    REQUIRE(tiles.quick_bounds() == expected.bounds());
    REQUIRE(tiles.snapshot() == expected);
  }
}

TEST_CASE("tiles and HashLife agree with the naive stepper, also across a change of engine",
          "[engines]") {
  const int seed = GENERATE(range(0, 80));
  Random random(seed);
  const Pattern cells = random.cells({random.between(1, 200), random.between(1, 60)});
  const Frame start = frame_of(cells.moved({random.between(-300, 300), random.between(-300, 300)}),
                               random.rule(false));
  const Integer first = random.between(0, 25);
  const Integer second = random.between(0, 25);
  const Pattern expected = naive_advance(start, static_cast<int>(first.get_si() + second.get_si()));
  for (const InstructionSet* const set : instruction_sets()) {
    CAPTURE(seed, start.rule.name(), set->name);
    const EngineSetup setup{Stepper(start.rule, *set), 1, kMemory};
    CHECK(run<SparseEngine>(start.pattern, setup, {first, second}) == expected);
    CHECK(run<HashLifeEngine>(start.pattern, setup, {first, second}) == expected);
    CHECK(run<StreamLifeEngine>(start.pattern, setup, {first, second}) == expected);
    CHECK(run<HashLifeEngine>(run<SparseEngine>(start.pattern, setup, {first}), setup, {second}) ==
          expected);
    CHECK(run<SparseEngine>(run<HashLifeEngine>(start.pattern, setup, {first}), setup, {second}) ==
          expected);
  }
}

TEST_CASE("long runs agree while tiles sleep, wake and are recycled", "[engines]") {
  const int seed = GENERATE(range(0, 20));
  Random random(seed);
  const Pattern start =
      random.cells({40, 40}) ^
      random.cells({20, 20}).moved({random.between(100, 400), random.between(-400, 400)});
  const std::vector<Integer> parts{random.between(0, 2000), random.between(0, 9),
                                   random.between(0, 2000)};
  const EngineSetup setup{Stepper(Rule()), 1, kMemory};
  CHECK(run<SparseEngine>(start, setup, parts) ==
        run<HashLifeEngine>(start, setup, {parts[0] + parts[1] + parts[2]}));
}

TEST_CASE("the thread count never changes a tiled result", "[engines][threads]") {
  const Pattern start = Soup{{900, 800}, 3}.frame().pattern;
  const Pattern alone = run<SparseEngine>(start, {Stepper(Rule()), 1, kMemory}, {101});
  for (const unsigned threads : {2U, 3U, 5U})
    CHECK(run<SparseEngine>(start, {Stepper(Rule()), threads, kMemory}, {101}) == alone);
}

TEST_CASE("HashLife collects in mid-step rather than fail", "[engines]") {
  const int seed = GENERATE(range(0, 4));
  const Pattern start = Soup{{64, 64}, static_cast<std::uint64_t>(seed)}.frame().pattern;
  const Integer generations = 3000 + 37 * seed;
  HashLifeEngine engine(start, {Stepper(Rule()), 1, 60'000});
  engine.advance(generations, go_on);
  CHECK(engine.collections() >= 5);
  CHECK(engine.memory() <= 60'000);
  CHECK(engine.snapshot() ==
        run<SparseEngine>(start, {Stepper(Rule()), 1, kMemory}, {generations}));
}

TEST_CASE("an engine says so when the pattern itself cannot fit", "[engines]") {
  const Pattern start = Soup{{2000, 2000}, 1}.frame().pattern;
  const EngineSetup setup{Stepper(Rule()), 1, 100'000};
  CHECK_HAS(error_of([&] { return run<HashLifeEngine>(start, setup, {1}); }), "does not fit");
  CHECK_HAS(error_of([&] { return run<SparseEngine>(start, setup, {1}); }), "outgrown");
}

TEST_CASE("HashLife is exact far beyond machine words", "[engines]") {
  const EngineSetup setup{Stepper(Rule()), 1, kMemory};
  const Integer cycles = parse_count("1e40") + 12345;
  CHECK(run<HashLifeEngine>(read("@gosper-gun").pattern, setup, {30 * cycles}).population() ==
        36 + 5 * cycles);
  const Pattern glider = read("@glider").pattern;
  CHECK(run<HashLifeEngine>(glider, setup, {4 * cycles - 3, 3}) == glider.moved({cycles, cycles}));
}

}  // namespace life::test
