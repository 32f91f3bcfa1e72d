#include <cmath>
#include "analysis/objects.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {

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

TEST_CASE("objects are separated exactly where they are independent", "[analysis]") {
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

  const Frame bar = parse("x = 68, y = 2, rule = B36/S125\n68o$68o!");
  CHECK(count(bar).begin()->first.starts_with("xp8190_"));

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
