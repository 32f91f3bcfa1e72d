#include "base/numbers.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

bool go_on(const Integer& /*done*/) { return true; }

template <class Kind>
Pattern run(const Pattern& start, const EngineSetup& setup, const std::vector<Integer>& parts) {
  Kind engine(start, setup);
  for (const Integer& part : parts) CHECK(engine.advance(part, go_on) == part);
  Pattern end = engine.snapshot();
  CHECK(engine.population() == end.population());
  return end;
}

}  // namespace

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
  for (const std::string_view set : available_instruction_sets()) {
    CAPTURE(seed, start.rule.name(), std::string(set));
    const EngineSetup setup{Stepper(start.rule, set), 1, kMemory};
    CHECK(run<SparseEngine>(start.pattern, setup, {first, second}) == expected);
    CHECK(run<HashLifeEngine>(start.pattern, setup, {first, second}) == expected);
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
