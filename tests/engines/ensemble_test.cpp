#include "engines/ensemble/ensemble.hpp"
#include "base/numbers.hpp"
#include "engines/dense/dense_repeat.hpp"
#include "life/read.hpp"
#include "life/sweep.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

struct Naive {
  Pattern cells;
  std::uint64_t generations;
  std::uint64_t period;
};

/// To the first repeat or the limit, with every generation kept.
Naive naive_until_stable(Frame frame, std::uint64_t limit) {
  std::map<std::uint64_t, std::uint64_t> ages;
  for (std::uint64_t age = 0;; ++age, frame.pattern = naive_advance(frame, 1)) {
    const auto [seen, is_new] = ages.emplace(frame.pattern.hash(), age);
    if (!is_new || age == limit) return {frame.pattern, age, age - seen->second};
  }
}

std::vector<Frame> random_starts(Random& random, const Topology& board, const Rule& rule,
                                 std::size_t count) {
  std::vector<Frame> starts;
  while (starts.size() < count) starts.push_back(frame_of(random.cells(board.size()), rule, board));
  return starts;
}

Ensemble ensemble_for(const std::vector<Frame>& starts, const InstructionSet& set,
                      bool has_own_rules) {
  std::vector<std::uint64_t> rules;
  for (const Frame& start : has_own_rules ? starts : std::vector<Frame>())
    rules.push_back(term_bits(start.rule.table()));
  return {starts[0].topology, Stepper(starts[0].rule, set), rules};
}

Boards boards_of(const std::vector<Frame>& starts) {
  Boards boards{starts[0].topology.size()};
  for (const Frame& start : starts) boards.add(start.pattern);
  return boards;
}

std::vector<std::uint64_t> for_all(int generations) {
  return {static_cast<std::uint64_t>(generations)};
}

void check_advance(const std::vector<Frame>& starts, int generations, bool has_own_rules) {
  CAPTURE(starts[0].rule.name(), starts[0].topology.suffix(), starts.size(), generations);
  Boards expected{starts[0].topology.size()};
  for (const Frame& start : starts) expected.add(naive_advance(start, generations));
  for (const InstructionSet* const set : instruction_sets()) {
    CAPTURE(set->name);
    Boards boards = boards_of(starts);
    const auto ends =
        ensemble_for(starts, *set, has_own_rules).advance(boards, for_all(generations));
    CHECK(std::ranges::count(ends, true, &Ensemble::End::is_left) == 0);
    CHECK((boards.words == expected.words));
  }
}

}  // namespace

TEST_CASE("an ensemble agrees with the naive stepper on every kind of board", "[engines]") {
  const int seed = GENERATE(range(0, 120));
  Random random(seed);
  const Topology board =
      random.board({seed % 10 == 0 ? random.between(62, 130) : seed % 9 + 1, random.between(1, 7)});
  check_advance(random_starts(random, board, random.rule(true), 3), 40, false);
}

TEST_CASE("an ensemble takes counts around each multiple of the word, with a rule for each",
          "[engines]") {
  const std::size_t count = GENERATE(1, 63, 64, 65, 255, 256, 257, 511, 512, 513, 1025);
  const bool has_own_rules = GENERATE(false, true);
  Random random(count);
  std::vector<Frame> starts = random_starts(random, random.board({5, 4}), {}, count);
  for (Frame& start : starts) start.rule = has_own_rules ? random.totalistic_rule(true) : Rule();
  check_advance(starts, 3, has_own_rules);
}

TEST_CASE("an ensemble that skips cycles ends in the right phase", "[engines]") {
  Random random(1);
  const Topology board = Topology::wrap({4, 4});
  std::vector<Frame> starts = random_starts(random, board, {}, 600);
  for (Frame& start : starts) start.rule = random.totalistic_rule(true);
  for (const InstructionSet* const set : instruction_sets()) {
    Boards skipped = boards_of(starts);
    Boards stepped = skipped;
    const auto ends = ensemble_for(starts, *set, true).advance(skipped, for_all(1003));
    for (const int part : {500, 503})
      ensemble_for(starts, *set, true).advance(stepped, for_all(part));
    REQUIRE(std::ranges::count(ends, true, &Ensemble::End::is_left) < 20);
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if (ends[i].is_left) skipped.replace(i, stepped[i]);
    }
    CHECK((skipped.words == stepped.words));
  }
}

TEST_CASE("an ensemble finds each board's first repeat, or stops at the limit", "[engines]") {
  const std::uint64_t limit = GENERATE(0, 1, 9, 130);
  const bool has_own_rules = GENERATE(false, true);
  Random random(limit);
  std::vector<Frame> starts = random_starts(random, random.board({6, 5}), {}, 700);
  std::vector<Naive> expected;
  for (Frame& start : starts) {
    if (has_own_rules) start.rule = random.totalistic_rule(true);
    expected.push_back(naive_until_stable(start, limit));
  }
  for (const InstructionSet* const set : instruction_sets()) {
    Boards boards = boards_of(starts);
    const auto ends = ensemble_for(starts, *set, has_own_rules).run_until_stable(boards, limit);
    std::size_t right = 0;
    for (std::size_t i = 0; i < ends.size(); ++i)
      right += ends[i].generations == expected[i].generations &&
                       ends[i].period == expected[i].period &&
                       boards[i].pattern() == expected[i].cells
                   ? 1
                   : 0;
    CAPTURE(set->name, limit, has_own_rules);
    CHECK(right == starts.size());
  }
}

TEST_CASE("an ensemble gives back the start of a board that it leaves", "[engines]") {
  Random random(0);
  const Topology board = Topology::wrap({20, 20});
  const Frame chaos = frame_of(random.cells(board.size()), Rule::parse("B2/S"), board);
  // Blocks are done at once. The gliders' period is found only beyond the limit.
  const char* const others = GENERATE("2o$2o!", "bo$2bo$3o!");
  std::vector<Frame> starts(100, frame_of(parse(others).pattern, {}, board));
  starts.push_back(chaos);
  Boards boards = boards_of(starts);
  const InstructionSet& set = *instruction_sets()[0];
  CHECK(ensemble_for(starts, set, true).run_until_stable(boards, 300).back().is_left);
  CHECK(boards[100].pattern() == chaos.pattern);
  CHECK(ensemble_for(starts, set, true).advance(boards, for_all(10'000)).back().is_left);
  CHECK(boards[100].pattern() == chaos.pattern);
}

TEST_CASE("every truth table of a B/S rule's gates is right", "[engines]") {
  // Between them, these give each gate each of its tables.
  const RuleRange rules = GENERATE(RuleRange(Rule::parse("B/S"), Rule::parse("B0123/S0127")),
                                   RuleRange(Rule::parse("B8/S8"), Rule::parse("B45678/S34568")));
  Random random(0);
  Pattern cells;
  for (int part = 0; part < 4; ++part)
    cells = cells | random.cells({8, 12}, 10 + 27 * part).moved({8 * part, 0});
  const Topology board = Topology::wrap({32, 12});
  for (std::uint64_t number = 0; number < rules.size(); ++number) {
    const std::vector starts{frame_of(cells, rules.at(number), board)};
    check_advance(starts, 1, false);
  }
}

TEST_CASE("the dense engine finds the first repeat in its own words", "[engines][threads]") {
  const int seed = GENERATE(range(0, 60));
  Random random(seed);
  const Topology board = random.board({random.between(1, 12), random.between(1, 12)});
  const Frame start =
      frame_of(random.cells(board.size()), seed % 2 == 0 ? Rule() : random.rule(true), board);
  const Naive expected = naive_until_stable(start, 400);
  DensePlan plan{board.size(), static_cast<unsigned>(random.between(1, 2))};
  const auto run = [&](std::uint64_t limit) {
    DenseEngine engine(start.pattern, board, {Stepper(start.rule, kPortableKernels), 1, kMemory},
                       plan);
    const auto repeat = run_to_repeat(engine, limit);
    CHECK((!repeat || engine.snapshot() == expected.cells));
    return repeat ? std::pair(repeat->after, repeat->period) : std::pair(limit, std::uint64_t{0});
  };
  CHECK(run(expected.generations) == std::pair(expected.generations, expected.period));
  CHECK(run(expected.generations - 1).second == 0);
}

TEST_CASE("figures from an engine's own words are those of its snapshot", "[engines]") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const Topology board = random.board({random.between(1, 200), random.between(1, 50)});
  const Rule rule = Rule::parse_any(std::array{"B3/S23", "B02/S3", "345/2/4", "/2/9"}[seed % 4]);
  const Pattern cells = random.cells(board.size(), seed % 3 == 0 ? 2 : 40);
  for (const InstructionSet* const set : instruction_sets()) {
    CAPTURE(seed, set->name);
    DenseEngine engine(
        cells, board, {Stepper(rule, *set), 1, kMemory},
        {board.size(), static_cast<unsigned>(random.between(1, 3)), 1, rule.states(), set->lanes});
    for (int generation = 0; generation < 10; generation += 5, engine.run(5)) {
      const Pattern now = engine.snapshot();
      CHECK(engine.population() == now.population());
      CHECK(engine.quick_bounds() == now.bounds());
      CHECK(engine.quick_hash() == now.hash());
    }
    Boards boards{board.size()};
    boards.add(cells);
    const Figures figures = BoardCounter(*set, board.size()).count(boards[0]);
    CHECK(cells.population() == figures.population);
    CHECK(figures.bounds() == cells.bounds());
    CHECK(figures.hash == cells.hash());
  }
}

TEST_CASE("the sparse engine's hash is that of its snapshot, lone ships and all", "[engines]") {
  Simulation run(frame_of(read("@acorn").pattern.moved({-1000, power_of_two(70)})),
                 {EngineChoice::sparse, 1, 0, {}});
  for (int part = 0; part < 200; ++part) {
    run.advance(part % 4 == 0 ? 60 : 1);
    const std::uint64_t quick = run.hash();
    REQUIRE(quick == run.frame().pattern.hash());
  }
}

}  // namespace life::test
