#include <map>
#include "base/numbers.hpp"
#include "engines/runs.hpp"
#include "engines/setup.hpp"
#include "life/read.hpp"
#include "support/oracle.hpp"

namespace life::test {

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

TEST_CASE("a strip goes over to the plane engines as its ships move apart", "[run]") {
  const Pattern west({{1, 0}, {4, 0}, {0, 1}, {0, 2}, {4, 2}, {0, 3}, {1, 3}, {2, 3}, {3, 3}});
  const Pattern block({{20, 0}, {21, 0}, {20, 1}, {21, 1}});
  const Frame start = frame_of((west | block).moved({0, 80}), {}, Topology::parse("T0,160"));
  Simulation simulation(start);
  simulation.advance(8000);
  CHECK(simulation.progress().engine != "dense");
  CHECK(simulation.frame().pattern == (west.moved({-4000, 0}) | block).moved({0, 80}));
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

}  // namespace life::test
