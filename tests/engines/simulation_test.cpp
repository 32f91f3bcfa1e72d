#include "life/simulation.hpp"

#include <map>

#include "base/numbers.hpp"
#include "engines/setup.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

/// HashLife reserves addresses for all the memory that it may use, and qemu-user never gives back
/// its records of them.
Resources with(EngineChoice engine) { return {engine, 1, 32 << 20, {}}; }

}  // namespace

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

TEST_CASE("skipping cycles gives what computing them gives", "[run]") {
  const int seed = GENERATE(range(0, 25));
  Random random(seed);
  const Topology board = random.board({random.between(3, 14), random.between(3, 14)});
  const Frame start = frame_of(random.cells(board.size()),
                               seed % 2 == 0 ? Rule() : random.totalistic_rule(true), board);
  const Integer generations = random.between(20'000, 40'000);
  CHECK(advance(start, generations).pattern ==
        advance(start, generations, with(EngineChoice::dense)).pattern);
}

TEST_CASE("a cycle of any period is found and skipped", "[run]") {
  const Pattern glider({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
  for (const Size size : {Size{37, 41}, Size{101, 53}, Size{200, 199}}) {
    const Frame start = frame_of(glider, {}, Topology::wrap(size));
    const Integer period = 4 * size.width * size.height;
    CHECK(advance(start, period * 1'000'000'007 + 1234).pattern ==
          advance(start, 1234, with(EngineChoice::dense)).pattern);
  }
}

TEST_CASE("long runs on strips and tubes agree with those on a board that is long enough",
          "[run]") {
  const int seed = GENERATE(range(0, 16));
  Random random(seed);
  constexpr std::int64_t kHalf = 3200;
  const bool runs_across = seed % 2 == 0;
  const std::int64_t breadth = random.between(5, 40);
  const auto sized = [&](std::int64_t length) {
    return runs_across ? Size{length, breadth} : Size{breadth, length};
  };
  const auto board = seed % 4 < 2 ? Topology::wrap : Topology::bounded;
  const Point middle = runs_across ? Point{kHalf, 0} : Point{0, kHalf};
  // Seeds grows at the speed of light, so it reaches every end that it is given.
  const Rule rule = seed < 8 ? Rule() : Rule::parse("B2/S");
  const Pattern cells = random.cells(sized(random.between(5, 90)));
  const Topology strip =
      Topology::parse((seed % 4 < 2 ? "T" : "P") + std::to_string(sized(0).width) + "," +
                      std::to_string(sized(0).height));
  Simulation simulation(frame_of(cells, rule, strip));
  for (int part = 0; part < 3; ++part) simulation.advance(random.between(1, 1000));
  CHECK(simulation.frame().pattern.moved(middle) ==
        advance(frame_of(cells.moved(middle), rule, board(sized(2 * kHalf))),
                simulation.generation(), with(EngineChoice::dense))
            .pattern);
}

TEST_CASE("a strip goes over to the plane engines as its ships part", "[run]") {
  const Pattern west({{1, 0}, {4, 0}, {0, 1}, {0, 2}, {4, 2}, {0, 3}, {1, 3}, {2, 3}, {3, 3}});
  const Pattern block({{20, 0}, {21, 0}, {20, 1}, {21, 1}});
  const Frame start = frame_of((west | block).moved({0, 80}), {}, Topology::parse("T0,160"));
  Simulation simulation(start);
  simulation.advance(8000);
  CHECK(simulation.progress().engine != "dense");
  CHECK(simulation.frame().pattern == (west.moved({-4000, 0}) | block).moved({0, 80}));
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

TEST_CASE("scattered cells are not laid out as tiles for a short run", "[run]") {
  std::vector<Cell> cells;
  for (std::int64_t i = 0; i < 20'000; ++i) {
    for (const std::int64_t x : {0, 1, 2}) cells.push_back({512 * (i % 200) + x, 512 * (i / 200)});
  }
  const Frame start = frame_of(Pattern(cells));
  Simulation simulation(start);
  simulation.advance(2);
  CHECK(simulation.progress().memory < 50'000'000);
  CHECK(simulation.frame().pattern == start.pattern);
}

TEST_CASE("a glider circles a tiny torus and a vast one for 10^18 generations", "[run]") {
  const std::int64_t side = GENERATE(5, 1 << 20);
  const Pattern glider({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}});
  Resources resources;
  resources.memory = 64 << 20;
  CHECK(advance(frame_of(glider, {}, Topology::wrap({side, side})),
                power_of_two(40) * parse_count("1e6") + 4, resources)
            .pattern == glider.moved({1, 1}));
}

TEST_CASE("auto changes engine when its clock says that pays, and the cells do not change",
          "[run]") {
  using enum EngineChoice;
  // The clock moves only at each call, by what the test says that the engine at work costs.
  const auto engines_used = [](const Frame& start, const Integer& generations,
                               std::map<EngineChoice, double> seconds_a_call) {
    double now = 0;
    const auto engine = make_engine(start, with(automatic), generations, [&] { return now; });
    std::vector<EngineChoice> used{engine->kind()};
    engine->advance(generations, [&](const Integer&) {
      if (engine->kind() != used.back()) used.push_back(engine->kind());
      now += seconds_a_call[engine->kind()];
      return true;
    });
    if (engine->kind() != used.back()) used.push_back(engine->kind());
    CHECK(engine->snapshot() == advance(start, generations, with(sparse)).pattern);
    return used;
  };
  const Frame gun = read("@gosper-gun");
  CHECK(engines_used(gun, 20'007, {}) == std::vector{sparse});
  CHECK(engines_used(gun, 20'007, {{sparse, 0.01}}) == std::vector{sparse, hashlife});
  const auto after_lost_trial =
      engines_used(read("@rabbits"), 20'007, {{sparse, 0.01}, {hashlife, 100}});
  CHECK(after_lost_trial.at(1) == hashlife);
  CHECK(after_lost_trial.at(2) == sparse);

  const Frame acorn =
      frame_of(read("@acorn").pattern.moved({500, 500}), {}, Topology::bounded({1100, 1100}));
  CHECK(engines_used(acorn, 1500, {}) == std::vector{sparse});
  CHECK(engines_used(acorn, 1500, {{sparse, 1}, {hashlife, 1}}).back() == dense);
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
