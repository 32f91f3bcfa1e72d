#include "analysis/names.hpp"
#include "analysis/objects.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

Pattern turned(const Pattern& pattern, int orientation) {
  std::vector<Cell> cells;
  for (const Point& point : pattern.cells()) {
    const Cell cell{point.x.get_si() * (orientation % 2 == 0 ? 1 : -1),
                    point.y.get_si() * (orientation / 2 % 2 == 0 ? 1 : -1)};
    cells.push_back(orientation < 4 ? cell : Cell{cell.y, cell.x});
  }
  return Pattern(cells);
}

}  // namespace

TEST_CASE("the published lifespans and remains", "[analysis]") {
  const auto life_of = [](const char* input) {
    const Identity identity = identify(read(input));
    return std::tuple(identity.kind, identity.lifespan.value().get_si(),
                      identity.final_population.value().get_si());
  };
  CHECK(life_of("@r-pentomino") == std::tuple(Kind::settles, 1103, 116));
  CHECK(life_of("@acorn") == std::tuple(Kind::settles, 5206, 633));
  CHECK(life_of("@diehard") == std::tuple(Kind::dies, 130, 0));
  CHECK(count(read("@r-pentomino")) == Counts{{"block", 8},
                                              {"glider", 6},
                                              {"beehive", 4},
                                              {"blinker", 4},
                                              {"boat", 1},
                                              {"loaf", 1},
                                              {"ship", 1}});
}

TEST_CASE("an object has its apgcode from every phase and orientation, and is counted whole",
          "[analysis]") {
  const std::string code = GENERATE(
      "xs4_33", "xs6_696", "xs5_253", "xs7_2596", "xp2_7", "xp2_7e", "xp2_318c", "xq4_153",
      "xq4_6frc", "xq4_27deee6", "xp15_4r4z4r4", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
  const int period = code[1] == 's' ? 1 : std::stoi(code.substr(2));
  for (int phase = 0; phase < period; ++phase) {
    for (int orientation = 0; orientation < 8; ++orientation) {
      const Frame frame = frame_of(turned(advance(read("@" + code), phase).pattern, orientation));
      const Identity identity = identify(frame);
      CHECK(identity.apgcode == code);
      CHECK(identity.period.value() == period);
      CHECK(count(frame) == Counts{{identity.name, 1}});
    }
  }
}

TEST_CASE("every common name belongs to a canonical code", "[analysis]") {
  for (const auto& [code, name] : common_names()) {
    // A code of linear growth holds no cells.
    if (!code.starts_with("yl")) CHECK(identify(read("@" + std::string(code))).name == name);
  }
}

TEST_CASE("an explosion is given up while it is small, and a long line is not", "[analysis]") {
  for (const auto& [rule, board] : {std::pair("Seeds", Topology()),
                                    {"Maze", {}},
                                    {"Replicator", {}},
                                    {"Seeds", Topology::parse("T0,64")}}) {
    Resources resources;
    resources.keep_going = [](const Progress& progress) { return progress.generation < 30'000; };
    const Frame soup = frame_of(Soup{{16, 16}}.frame().pattern, Rule::parse(rule), board);
    CHECK(identify(soup, kDefaultLimit, resources).kind == Kind::unknown);
  }
  CHECK(identify(parse("1000o!")).kind == Kind::settles);
}

TEST_CASE("nothing is called settled while a collision lies ahead", "[analysis]") {
  const Pattern glider = cells_of("@glider");
  const Frame doomed = frame_of(glider ^ cells_of("@block").moved({5000, 5000}));
  CHECK(identify(doomed, 10'000).kind == Kind::unknown);
  CHECK(identify(doomed).lifespan.value() > 19'900);
  CHECK(identify(frame_of(glider ^ cells_of("@block").moved({5000, 4000}))).lifespan.value() == 0);
  CHECK(identify(read("@gosper-gun")).kind == Kind::gun);
}

TEST_CASE("speeds, long periods and large patterns", "[analysis]") {
  CHECK(identify(read("@lwss")).speed == "c/2 orthogonal");
  CHECK(identify(frame_of(cells_of("@glider"))).speed == "c/4 diagonal");
  CHECK(identify(frame_of(cells_of("@pentadecathlon") ^ cells_of("@tumbler").moved({50, 0}) ^
                          cells_of("@galaxy").moved({0, 50})))
            .period.value() == 840);
  CHECK(identify(frame_of(cells_of("@glider"), {}, Topology::wrap({300, 301})), 400'000)
            .period.value() == 4 * 300 * 301);
  const Pattern field = field_of(cells_of("@pulsar"), 20, 8);
  REQUIRE(field.population() > 3'000'000);
  CHECK(identify(frame_of(field)).period.value() == 3);
}

TEST_CASE("the first repeat is the one that keeping every generation finds", "[analysis]") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed);
  const Topology board = random.board({random.between(2, 8), random.between(2, 8)});
  const Frame start = frame_of(random.cells(board.size()), {}, board);
  std::map<std::uint64_t, int> seen;
  Frame frame = start;
  int age = 0;
  for (; seen.emplace(frame.pattern.hash(), age).second; ++age)
    frame.pattern = naive_advance(frame, 1);
  const Repeat repeat = find_repeat(start, age).value();
  CHECK(repeat.after == age);
  CHECK(repeat.period == age - seen[frame.pattern.hash()]);
  CHECK_FALSE(find_repeat(start, age - 1));
}

}  // namespace life::test
