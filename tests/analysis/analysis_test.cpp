#include "life/analysis.hpp"

#include <array>
#include <cmath>
#include <map>
#include <random>

#include "analysis/names.hpp"
#include "life/read.hpp"
#include "pattern/paths.hpp"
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

/// 2^doublings copies each way.
Pattern field_of(Pattern cells, int pitch, int doublings) {
  for (int side = pitch; doublings-- > 0; side *= 2) {
    cells = cells | cells.moved({side, 0});
    cells = cells | cells.moved({0, side});
  }
  return cells;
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

TEST_CASE("a census counts a settled pattern, however large or slow it is", "[analysis]") {
  const Pattern blocks = field_of(cells_of("@xs4_33"), 3, 10).cropped({0, 0, 3 * 720, 3 * 720});
  CHECK(count(frame_of(blocks)) == Counts{{"block", 518'400}});
  CHECK(count(frame_of(field_of(cells_of("@pulsar"), 40, 5))) == Counts{{"pulsar", 1024}});
  CHECK(count(frame_of(field_of(cells_of("@queen-bee-shuttle"), 60, 5))) ==
        Counts{{"queen bee shuttle", 1024}});

  const Pattern twin_bees = cells_of("@xp46_66w33y133w66zzzx3547x7453zzy033").moved({-100, 0});
  CHECK(count(frame_of(twin_bees | field_of(cells_of("@xs4_33"), 8, 6))) ==
        Counts{{"block", 4096}, {"twin bees shuttle", 1}});
  Census brief;
  brief.add(frame_of(twin_bees | cells_of("@glider").moved({50, 50})), 100);
  CHECK(brief.entries().size() == 2);

  const Frame bar = parse("x = 56, y = 2, rule = B36/S125\n56o$56o!");
  CHECK(count(bar).begin()->first.starts_with("xp32766_"));

  const Frame spread =
      frame_of(cells_of("@block") | cells_of("@block").moved({Integer(1) << 70, 0}));
  CHECK_HAS(error_of([&] { return count(spread); }), "too far to tell");
}

TEST_CASE("objects that need a choice to be separated count alike alone and in thousands",
          "[analysis]") {
  const Rule rule = Rule::parse("B3/S12");
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Frame ash = advance(frame_of(Soup{{24, 24}, seed}.frame().pattern, rule), 600);
    Counts counts = count(ash);
    for (auto& [name, number] : counts) number *= 256;
    CHECK(count(frame_of(field_of(ash.pattern, 64, 4), rule)) == counts);
  }
}

TEST_CASE("an object that reaches far across the seam of a torus is counted", "[analysis]") {
  const Pattern row = field_of(cells_of("@xs4_33"), 3, 6).cropped({0, 0, 192, 2});
  const Pattern split = (row.moved({220, 5}) | row.moved({-80, 5})).cropped({0, 0, 300, 20});
  CHECK(count(frame_of(split, {}, Topology::wrap({300, 20}))) == Counts{{"block", 64}});
}

TEST_CASE("fleets cross exactly where two of their paths do", "[analysis]") {
  std::mt19937_64 random(1);
  const auto between = [&](std::int64_t least, std::int64_t most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  int crossings = 0;
  for (int round = 0; round < 2000; ++round) {
    std::array<std::vector<Path>, 2> fleets;
    for (const int fleet : {0, 1}) {
      const Cell move{between(-2, 2), fleet == 0 ? between(-2, 0) : between(1, 3)};
      for (int i = 0; i < 20; ++i) {
        const std::int64_t x = between(0, 4000);
        const std::int64_t y = between(0, 4000);
        const std::int64_t times = between(1, 2);
        fleets[fleet].push_back({{x, y, x + between(1, 9), y + between(1, 9)},
                                 {times * move.x, times * move.y},
                                 4 * times});
      }
    }
    bool crosses = false;
    for (const Path& a : fleets[0]) {
      for (const Path& b : fleets[1]) crosses = crosses || paths_cross(a, b);
    }
    REQUIRE(fleets_cross(fleets[0], fleets[1]) == crosses);
    crossings += crosses ? 1 : 0;
  }
  CHECK((crossings > 200 && crossings < 1800));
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
