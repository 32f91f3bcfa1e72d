#include "engines/dense/dense_engine.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

void check_dense(const Frame& start, int generations, Random& random) {
  CAPTURE(start.rule.name(), start.topology.suffix(), generations);
  const Pattern expected = naive_advance(start, generations);
  for (const InstructionSet* const set : instruction_sets()) {
    // Plans that small boards would never get, so that every seam between lanes and slabs is
    // crossed.
    DensePlan plan{start.topology.size(), static_cast<unsigned>(random.between(1, 3))};
    plan.lanes = set->lanes;
    if (!start.topology.is_twisted()) plan.depth = random.between(1, 9);
    CAPTURE(set->name, plan.slabs, plan.depth);
    DenseEngine engine(start.pattern, start.topology, {Stepper(start.rule, *set), 1, kMemory},
                       plan);
    const std::int64_t first = random.between(0, generations);
    for (const std::int64_t part : {first, generations - first})
      engine.advance(part, [](const Integer&) { return true; });
    CHECK(engine.snapshot() == expected);
  }
}

}  // namespace

TEST_CASE("the dense engine agrees with the naive stepper at awkward sizes", "[engines][threads]") {
  const std::int64_t width = GENERATE(1, 2, 3, 63, 64, 65, 128, 255, 257, 1025, 4097);
  const std::int64_t height = GENERATE(1, 2, 5, 9, 63, 65, 257);
  const bool wraps = GENERATE(true, false);
  Random random(width * 1000 + height + (wraps ? 500 : 0));
  const Size size{width, height};
  const Frame start = frame_of(random.cells(size), random.rule(true),
                               wraps ? Topology::wrap(size) : Topology::bounded(size));
  check_dense(start, width * height > 30'000 ? 3 : 21, random);
}

TEST_CASE("the dense engine agrees on random tables on every kind of board", "[engines][threads]") {
  const int seed = GENERATE(range(0, 150));
  Random random(seed);
  const Topology board = random.board(
      {random.between(1, seed % 3 == 0 ? 4 : 140), random.between(1, seed % 5 == 0 ? 4 : 40)});
  check_dense(frame_of(random.cells(board.size()), random.table_rule(true), board), 9, random);
}

TEST_CASE("gliders cross every edge and corner of a dense board", "[engines]") {
  const auto size = GENERATE(Size{65, 65}, Size{63, 17}, Size{130, 9});
  const int direction = GENERATE(range(0, 4));
  Random random(direction);
  std::vector<Cell> cells;
  for (const Cell cell : {Cell{1, 0}, Cell{2, 1}, Cell{0, 2}, Cell{1, 2}, Cell{2, 2}}) {
    cells.push_back({direction % 2 == 0 ? cell.x + 2 : size.width - 3 - cell.x,
                     direction < 2 ? cell.y + 2 : size.height - 3 - cell.y});
  }
  check_dense(frame_of(Pattern(cells), {}, Topology::wrap(size)),
              4 * static_cast<int>(size.width) + 3, random);
}

TEST_CASE("wide words take tall boards that fit, and give what narrow ones give", "[engines]") {
  const Rule rule = Rule::parse_any(GENERATE("B3/S23", "B36/S23", "B2-a/S12", "345/2/4", "/2/9"));
  const auto [height, lanes] =
      GENERATE(table<std::int64_t, std::size_t>({{504, 4}, {505, 8}, {1031, 8}}));
  Random random(height);
  const Topology board =
      Topology::parse(GENERATE("T130,", "P64,", "K65*,") + std::to_string(height));
  const Pattern cells = random.cells(board.size());
  const auto run = [&](const InstructionSet& set, std::uint64_t memory, std::size_t expected) {
    DenseEngine engine(cells, board, {Stepper(rule, set), 1, memory});
    CHECK(engine.plan().lanes == expected);
    engine.advance(19, [](const Integer&) { return true; });
    return engine.snapshot();
  };
  const auto least = static_cast<std::uint64_t>(DenseEngine::bytes_for(board, 1, rule.states()));
  const Pattern narrow = run(kPortableKernels, kMemory, 4);
  CHECK(run(kWidePortableKernels, least, 4) == narrow);
  for (const InstructionSet* const set : instruction_sets()) {
    CAPTURE(set->name, rule.name(), board.suffix());
    CHECK(run(*set, kMemory, std::min(set->lanes, lanes)) == narrow);
  }
}

TEST_CASE("the thread count never changes a dense result", "[engines][threads]") {
  const Frame start = Soup{{2050, 2047}, 5}.frame();
  const auto run = [&](unsigned threads) {
    DenseEngine engine(start.pattern, start.topology, {Stepper(start.rule), threads, kMemory});
    CHECK(engine.plan().slabs == threads);
    engine.advance(50, [](const Integer&) { return true; });
    return engine.snapshot();
  };
  const Pattern alone = run(1);
  CHECK(run(2) == alone);
  CHECK(run(3) == alone);
}

}  // namespace life::test
