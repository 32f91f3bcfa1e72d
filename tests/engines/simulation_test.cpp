#include "life/simulation.hpp"

#include "engines/runs.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
TEST_CASE("every engine agrees with the naive stepper on every board that it takes", "[run]") {
  const int seed = GENERATE(range(0, 200));
  Random random(seed);
  const Size size{random.between(1, seed % 3 == 0 ? 4 : 80),
                  random.between(1, seed % 4 == 0 ? 4 : 80)};
  const std::string tube =
      random.one_in(2) ? "0," + std::to_string(size.height) : std::to_string(size.width) + ",0";
  const Topology board =
      seed % 5 == 0 ? Topology::parse((random.one_in(2) ? "T" : "P") + tube) : random.board(size);
  const Size area = board.is_finite() ? board.size() : size;
  // Some starts fill the board, and some have room to run freely before they reach an edge.
  const Pattern cells = random.cells(area).cropped(
      {area.width / 3 * (seed % 2), area.height / 3 * (seed % 2), seed % 2 == 0 ? 99 : 9, 99});
  const Frame start = frame_of(cells, random.rule(false), board);
  const int generations = static_cast<int>(random.between(1, 40));
  CAPTURE(seed, start.rule.name(), board.suffix(), generations);
  const Pattern expected = naive_advance(start, generations);
  for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::sparse,
                                    EngineChoice::hashlife, EngineChoice::streamlife}) {
    CHECK(advance(start, generations, with(engine)).pattern == expected);
  }
}

TEST_CASE("the plane engines cross the seams of a large torus as the dense engine does", "[run]") {
  const int seed = GENERATE(range(0, 4));
  Random random(seed);
  const Size size{random.between(400, 900), random.between(400, 900)};
  const Pattern cells =
      random.cells({60, 60}) | random.cells({50, 50}).moved({size.width - 50, size.height - 50});
  const Frame start = frame_of(cells, {}, Topology::wrap(size));
  const Pattern expected = advance(start, 700, with(EngineChoice::dense)).pattern;
  for (const EngineChoice engine : {EngineChoice::sparse, EngineChoice::hashlife})
    CHECK(advance(start, 700, with(engine)).pattern == expected);
}

TEST_CASE("a run that is stopped again and again goes on to the same end", "[run]") {
  const auto engine = GENERATE(EngineChoice::automatic, EngineChoice::dense, EngineChoice::sparse,
                               EngineChoice::hashlife);
  const Frame start = Soup{{200, 200}, 9}.frame();
  Resources resources = with(engine);
  int calls = 0;
  resources.keep_going = [&](const Progress&) { return ++calls % 2 != 0; };
  Simulation simulation(start, resources);
  int stops = 0;
  while (!simulation.advance(5000 - simulation.generation())) ++stops;
  CHECK(stops > 0);
  CHECK(simulation.frame().pattern == advance(start, 5000, with(EngineChoice::dense)).pattern);
}

TEST_CASE("even the shortest advance asks whether to go on", "[run]") {
  int asked = 0;
  Resources resources;
  resources.keep_going = [&](const Progress&) { return ++asked < 4; };
  Simulation simulation(read("@glider"), resources);
  while (simulation.generation() < 100 && simulation.advance(1)) {
  }
  CHECK(simulation.generation() == 3);
  CHECK(simulation.advance(1));  // a run that is always stopped must still get on
}

TEST_CASE("what cannot be run is refused", "[run]") {
  CHECK_HAS(error_of([] { return advance(frame_of({}, Rule::parse("B0/S8")), 2); }), "B0");
  CHECK_HAS(error_of([] { return advance(frame_of({}), 1, with(EngineChoice::dense)); }),
            "finite board");
  CHECK_HAS(error_of([] { return advance(frame_of({}), -1); }), "backwards");
  CHECK_HAS(error_of([] {
              return advance(frame_of(Pattern({{5, 0}}), {}, Topology::wrap({5, 5})), 1);
            }),
            "off the board");
}

}  // namespace life::test
