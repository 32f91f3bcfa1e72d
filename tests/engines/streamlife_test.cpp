#include "engines/auto/supervisor.hpp"
#include "engines/hashlife/hashlife_engine.hpp"
#include "engines/runs.hpp"
#include "engines/sparse/sparse_engine.hpp"
#include "life/read.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

/// Two streams of `count` ships that head for each other, `lanes` apart, at uneven intervals.
Pattern opposed_streams(Random& random, const char* ship, Cell heading, int lanes, int count) {
  Frame forward = read(ship);
  forward.topology = {};
  std::vector<Cell> cells;
  for (const int sign : {1, -1}) {
    for (std::int64_t i = 0, along = 20; i < count; ++i, along += random.between(20, 90)) {
      for (const Point& cell :
           naive_advance(forward, static_cast<int>(random.between(0, 3))).cells())
        cells.push_back({sign * (cell.x.get_si() - along * heading.x),
                         sign * (cell.y.get_si() - along * heading.y) + (sign < 0 ? lanes : 0)});
    }
  }
  return Pattern(cells);
}

}  // namespace

TEST_CASE("StreamLife agrees with HashLife on streams that pass, graze and collide", "[engines]") {
  const int lanes = GENERATE(range(-16, 24), 70);
  const bool diagonal = GENERATE(true, false);
  CAPTURE(lanes, diagonal);
  Random random(lanes + 100);
  const Pattern start = diagonal ? opposed_streams(random, "@glider", {1, 1}, lanes, 12)
                                 : opposed_streams(random, "@lwss", {1, 0}, lanes, 12);
  const EngineSetup setup{Stepper(Rule()), 1, kMemory};
  const std::vector<Integer> parts{random.between(0, 300), 2048, random.between(0, 3000)};
  CHECK(run<StreamLifeEngine>(start, setup, parts) == run<HashLifeEngine>(start, setup, parts));
}

TEST_CASE("StreamLife needs far fewer squares where streams pass, and auto finds that out",
          "[engines]") {
  Random random(1);
  const Pattern start = opposed_streams(random, "@glider", {1, 1}, 40, 300);
  EngineSetup setup{Stepper(Rule()), 1, kMemory};
  HashLifeEngine plain(start, setup);
  HashLifeEngine layered(start, setup, EngineChoice::streamlife);
  CHECK(plain.has_opposed_streams(setup.stepper));
  CHECK_FALSE(HashLifeEngine(Soup{{200, 200}, 1}.frame().pattern, setup)
                  .has_opposed_streams(setup.stepper));
  plain.advance(1 << 17, go_on);
  layered.advance(1 << 17, go_on);
  CHECK(layered.snapshot() == plain.snapshot());
  CHECK(3 * layered.memory() < plain.memory());

  // HashLife's first steps seem to take a second, and then time stands still.
  double now = 0;
  setup.clock = [&now] { return now; };
  Supervisor supervisor(setup, 1 << 17);
  supervisor.switch_to(std::make_unique<HashLifeEngine>(start, setup));
  supervisor.add(streamlife_policy(supervisor));
  const auto after_a_second = [&now](const Integer&) { return (now = 1) > 0; };
  CHECK(supervisor.advance(1 << 17, after_a_second) == 1 << 17);
  CHECK(supervisor.kind() == EngineChoice::streamlife);
  CHECK(supervisor.snapshot() == plain.snapshot());
}

TEST_CASE("HashLife and StreamLife lose nothing to collections, stops and threads",
          "[engines][threads]") {
  const EngineChoice kind = GENERATE(EngineChoice::hashlife, EngineChoice::streamlife);
  const unsigned threads = GENERATE(1U, 2U, 5U);
  Random random(2);
  const Pattern start = opposed_streams(random, "@glider", {1, 1}, 30, 100) |
                        Soup{{300, 300}, 5}.frame().pattern.moved({900, -900});
  HashLifeEngine engine(start, {Stepper(Rule()), threads, threads == 1 ? 600'000U : 4'000'000U},
                        kind);
  int stops = 0;
  int calls = 0;
  for (Integer left = 4000; left > 0; ++stops)
    left -= engine.advance(left,
                           [&](const Integer& /*done*/) { return stops > 3 || ++calls % 5 != 0; });
  CHECK(stops > 3);
  CHECK(engine.collections() >= 1);
  CHECK(engine.snapshot() == run<SparseEngine>(start, {Stepper(Rule()), 1, kMemory}, {4000}));
}

}  // namespace life::test
