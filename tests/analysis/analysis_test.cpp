#include "life/analysis.hpp"

#include <cmath>
#include <map>

#include "analysis/names.hpp"
#include "life/read.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

using Kind = Identity::Kind;
using Counts = std::map<std::string, long>;

Pattern cells_of(const std::string& input) { return read(input).pattern; }

Counts count(const Frame& start) {
  Census census;
  census.add(start);
  Counts counts;
  for (const Census::Entry& entry : census.entries())
    counts[entry.name.empty() ? entry.apgcode : entry.name] = entry.count.get_si();
  return counts;
}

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

TEST_CASE("every code from a census runs as that object, whatever the rule's symmetries",
          "[analysis]") {
  // Life, but that a birth from the three cells above fails: it has one mirror and no turn.
  Rule::Table lopsided = Rule().table();
  lopsided.reset(0b111'000'000);
  const auto [rule, symmetries] =
      GENERATE_COPY(table<Rule, std::size_t>({{Rule::parse("B2/S34H"), 12},
                                              {Rule::parse("B245/S3H"), 12},
                                              {Rule::parse("B2/S013V"), 8},
                                              {Rule::parse("B36/S23"), 8},
                                              {Rule(lopsided), 2}}));
  const Rule own = rule;
  REQUIRE(own.symmetries().size() == symmetries);
  Census census;
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    census.add(frame_of(Soup{{12, 12}, seed}.frame().pattern, own), 2000);
  REQUIRE(census.entries().size() > 3);
  for (const Census::Entry& entry : census.entries()) {
    if (entry.apgcode == "unsettled") continue;
    CAPTURE(own.name(), entry.apgcode);
    for (const Symmetry& symmetry : own.symmetries()) {
      std::vector<Cell> cells;
      for (const Point& point : cells_of("@" + entry.apgcode).cells())
        cells.push_back(symmetry({point.x.get_si(), point.y.get_si()}));
      CHECK(identify(frame_of(Pattern(cells), own)).apgcode == entry.apgcode);
      Census alone;
      alone.add(frame_of(Pattern(cells), own));
      CHECK(alone.entries().at(0).apgcode == entry.apgcode);
    }
  }
}

TEST_CASE("every common name belongs to a canonical code", "[analysis]") {
  for (const auto& [code, name] : common_names())
    CHECK(identify(read("@" + std::string(code))).name == name);
}

TEST_CASE("objects are parted exactly where they are independent", "[analysis]") {
  CHECK(count(parse("2ob2o$2ob2o!")) == Counts{{"block", 2}});
  CHECK(count(parse("2ob2o$2ob2o2$2ob2o$2ob2o!")) == Counts{{"block", 4}});
  CHECK(count(read("@traffic-light")) == Counts{{"blinker", 4}});
  CHECK(count(read("@aircraft-carrier")) == Counts{{"aircraft carrier", 1}});
  CHECK(count(parse("o2bo$4o2$4o$o2bo!")) ==
        Counts{{"mirrored table", 1}});  // two tables that hold each other up
  CHECK(count(read("@queen-bee-shuttle")) == Counts{{"queen bee shuttle", 1}});
  CHECK(count(read("@gosper-gun")) == Counts{{"unsettled", 1}});
  CHECK(count(frame_of(cells_of("@acorn"), Rule::parse("Seeds"))) == Counts{{"unsettled", 1}});
  CHECK(count(frame_of(Pattern({{0, 0}, {9, 0}, {0, 9}, {9, 9}}), {}, Topology::wrap({10, 10}))) ==
        Counts{{"block", 1}});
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
  Pattern field = cells_of("@pulsar");
  for (int side = 20; side < 3000; side *= 2) {
    field = field ^ field.moved({side, 0});
    field = field ^ field.moved({0, side});
  }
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

TEST_CASE("soups leave what Catagolue's census of b3s23/C1 says they do", "[analysis]") {
  constexpr int kSoups = 3000;
  Census census;
  for (std::uint64_t seed = 0; seed < kSoups; ++seed)
    census.add(frame_of(Soup{{16, 16}, seed}.frame().pattern));
  std::map<std::string, double> found;
  for (const Census::Entry& entry : census.entries())
    found[entry.name] = entry.count.get_d() / kSoups;
  const std::map<std::string, double> published{
      {"block", 6.74}, {"blinker", 6.27}, {"beehive", 3.57}, {"glider", 1.92}, {"loaf", 1.06},
      {"boat", 0.98},  {"ship", 0.67},    {"tub", 0.21},     {"pond", 0.21},   {"toad", 0.048}};
  for (const auto& [name, mean] : published) {
    CAPTURE(name, found[name]);
    // Objects come in clumps, so a count's variance is about its mean plus twice the square.
    CHECK(std::abs(found[name] - mean) < 4 * std::sqrt((mean + 2 * mean * mean) / kSoups));
  }
}

}  // namespace life::test
