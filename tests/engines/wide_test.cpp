// Rules with more states or a wider range, held to their definitions.
#include "base/formatted.hpp"
#include "engines/setup.hpp"
#include "engines/table.hpp"
#include "life/analysis.hpp"
#include "life/read.hpp"
#include "rules/wide_rule.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/wide_oracle.hpp"

namespace life::test {
namespace {

bool never_stop(const Integer& /*done*/) { return true; }

unsigned aged(unsigned state, bool lives, unsigned states) {
  if (state <= 1 && lives) return 1;
  return state == 0 ? 0 : (state + 1) % states;
}

/// Every engine that runs the rule, and the dense one in every instruction set.
void check_every_engine(const Frame& start, int generations, const Pattern& expected) {
  CAPTURE(start.rule.name(), start.topology.suffix(), generations);
  for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::hashlife}) {
    if (engine == EngineChoice::automatic || engine_spec(engine).runs(start.rule))
      CHECK(advance(start, generations, {engine, 1, kMemory, {}}).pattern == expected);
  }
  for (const InstructionSet* const set : instruction_sets()) {
    CAPTURE(set->name);
    const auto engine = board_engine().for_board(start.pattern, start.topology,
                                                 {Stepper(start.rule, *set), 2, kMemory});
    engine->advance(generations, never_stop);
    CHECK(engine->snapshot() == expected);
  }
}

Topology any_board(Random& random, int seed, Size size) {
  if (seed % 4 == 0) return {};
  return seed % 8 == 1 ? Topology::wrap({0, size.height}) : random.board(size);
}

}  // namespace

TEST_CASE("Generations runs over any two-state rule, on every board", "[engines]") {
  const int seed = GENERATE(range(0, 48));
  Random random(seed);
  const Size size{random.between(1, 150), random.between(1, 30)};
  const Topology board = any_board(random, seed, size);
  const Rule base = random.rule(board.is_finite());
  const unsigned states = std::array{3, 4, 5, 6, 7, 18, 129, 256}[random.between(0, 7)];
  const Frame start =
      frame_of(random_states(random, board.is_finite() ? board.size() : size, states),
               generations_rule(base, states), board);
  CHECK(Rule::parse_any(start.rule.name()) == start.rule);
  const int generations = static_cast<int>(random.between(1, 20));
  check_every_engine(start, generations, naive_advance(start, generations, [&](const Around& at) {
                       std::size_t index = 0;
                       for (int place = 0; place < 9; ++place)
                         index = 2 * index + (at(place % 3 - 1, place / 3 - 1) == 1 ? 1 : 0);
                       return aged(at(0, 0), base.table()[index], states);
                     }));
}

TEST_CASE("WireWorld runs on every board", "[engines]") {
  const int seed = GENERATE(range(0, 24));
  Random random(seed);
  const Size size{random.between(1, 70), random.between(1, 50)};
  const Topology board = any_board(random, seed, size);
  const Size area = board.is_finite() ? board.size() : size;
  const Frame start =
      frame_of(random_states(random, {area.width, 1}, 4) | random.cells(area, 55).in_state(3),
               wireworld_rule(), board);
  check_every_engine(start, 24, naive_advance(start, 24, [](const Around& at) {
                       int heads = 0;
                       for (int place = 0; place < 9; ++place)
                         heads += at(place % 3 - 1, place / 3 - 1) == 1 ? 1 : 0;
                       return std::array{0U, 2U, 3U, heads == 1 || heads == 2 ? 1U : 3U}[at(0, 0)];
                     }));
}

TEST_CASE("Larger than Life counts right at every width of number", "[engines]") {
  const int seed = GENERATE(range(0, 24));
  Random random(seed);
  const int range = std::array{1, 2, 5, 8, 9, 12}[seed % 6];
  const int side = 2 * range + 1;
  // Squares and heavy random weights, between them, need every kind of kernel.
  const bool is_square = seed / 6 % 2 == 0;
  std::vector<int> weights;
  std::string digits;
  int total = 0;
  for (int i = 0; i < side * side; ++i) {
    weights.push_back(is_square ? 1
                                : static_cast<int>(random.one_in(9) ? random.between(-9, 0)
                                                                    : random.between(110, 127)));
    digits += formatted("{:02x}", weights.back() < 0 ? 128 - weights.back() : weights.back());
    total += std::max(weights.back(), 0);
  }
  const unsigned states = seed % 5 == 0 ? 6 : 2;
  const std::array limits{total / 9, total / 4, total / 3, total / 2, total / 5 + 1, total * 2 / 5};
  const Rule rule =
      Rule::parse_any(formatted("R{},C{},S{}-{},{}-{},B{}-{},NW{}", range, states, limits[0],
                                limits[1], limits[2], limits[3], limits[4], limits[5], digits));
  const Size size{random.between(1, 40), random.between(1, 30)};
  const Topology board = std::array{Topology(), Topology::wrap(size), Topology::bounded(size),
                                    Topology::bounded({size.width, 0})}[random.between(0, 3)];
  const Frame start = frame_of(random_states(random, size, states), rule, board);
  check_every_engine(start, 2, naive_advance(start, 2, [&](const Around& at) {
                       int count = 0;
                       for (int i = 0; i < side * side; ++i)
                         count += at(i % side - range, i / side - range) == 1 ? weights[i] : 0;
                       const auto within = [&](int first) {
                         return count >= limits[first] && count <= limits[first + 1];
                       };
                       return aged(at(0, 0), at(0, 0) == 0 ? within(4) : within(0) || within(2),
                                   states);
                     }));
}

TEST_CASE("blocks and threads leave no seam", "[engines][threads]") {
  // At range 1, Larger than Life is Life, which other engines run.
  Frame start = Soup{{1100, 1500}, 4}.frame();
  const Pattern expected = advance(start, 12).pattern;
  for (const char* rule : {"R1,C0,M0,S2..3,B3..3,NM", "LifeHistory"}) {
    start.rule = Rule::parse_any(rule);
    CHECK(advance(start, 12, {EngineChoice::dense, 3, kMemory, {}}).pattern.cells_with_state(1) ==
          expected);
  }
}

TEST_CASE("auto keeps the states when it changes engine", "[engines]") {
  Random random(5);
  const Frame start = frame_of(random_states(random, {100, 100}, 4), Rule::parse_any("WireWorld"));
  double now = 0;
  const auto engine = make_engine(start, {{}, 1, kMemory, {}}, 1500, [&] { return now; });
  bool has_leapt = false;
  engine->advance(1500, [&](const Integer& done) {
    has_leapt = has_leapt || engine->kind() == EngineChoice::hashlife;
    if (!has_leapt) now = done.get_d() * 2;
    return true;
  });
  CHECK(has_leapt);
  CHECK(engine->snapshot() == advance(start, 1500, {EngineChoice::dense, 1, kMemory, {}}).pattern);
}

TEST_CASE("a strobing rule runs on the plane in even generations", "[engines]") {
  Random random(3);
  const Rule rule = Rule::parse("B026/S1");
  const Pattern cells = random.cells({12, 12}).moved({150, 150});
  CHECK(advance(frame_of(cells, rule), 140).pattern ==
        naive_advance(frame_of(cells, rule, Topology::wrap({312, 312})), 140));
  CHECK_HAS(error_of([&] { return advance(frame_of(cells, rule), 3); }),
            "odd generation such as 3");
  CHECK_HAS(error_of([&] {
              return advance(frame_of(cells, rule, Topology::bounded({0, 200})), 2);
            }),
            "B0");
}

TEST_CASE("a pattern keeps its states through every operation", "[pattern]") {
  const Pattern block({{0, 0}, {1, 0}, {0, 1}, {1, 1}});
  const Pattern mixed = block.moved({1, 1}).in_state(200) | block.in_state(3);
  CHECK(mixed.population() == 7);
  CHECK(mixed.state_at({1, 1}) == 200);
  CHECK(mixed.moved({5, 0}).state_at({5, 1}) == 3);
  CHECK(mixed.highest_state() == 200);
  CHECK(mixed.cells_with_state(3).population() == 3);
  CHECK(mixed.cropped({0, 0, 1, 2}) == Pattern({{0, 0}, {0, 1}}).in_state(3));
  CHECK((mixed ^ block.in_state(3)) == block.moved({1, 1}));
  CHECK(mixed.with_cell({0, 0}, true).state_at({0, 0}) == 1);
  CHECK(mixed != mixed.live_cells());
  CHECK(Pattern({Cell{}}).in_state(200).hash() == 200);
  CHECK_HAS(error_of([&] { return advance(frame_of(mixed), 1); }), "x=1 y=1 has state 200");
}

}  // namespace life::test
