#include <algorithm>
#include <cmath>
#include <set>

#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "life/soup.hpp"
#include "pattern/boxes.hpp"
#include "pattern/pattern_parts.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace life::test {
namespace {

using Points = std::set<std::pair<Integer, Integer>>;

Points points_of(const Pattern& pattern) {
  Points points;
  for (const Point& point : pattern.cells()) points.emplace(point.x, point.y);
  return points;
}

Pattern as_quadtree(const Pattern& pattern) {
  const auto placed = PatternParts::quadtree(pattern);
  return PatternParts::make(*placed.cells, placed.origin);
}

Integer hash_by_definition(const Points& points) {
  const Integer prime = power_of_two(61) - 1;
  const auto power = [&](const char* base, const Integer& exponent) {
    Integer result;
    mpz_powm(result.get_mpz_t(), Integer(base).get_mpz_t(), exponent.get_mpz_t(),
             prime.get_mpz_t());
    return result;
  };
  Integer sum = 0;
  for (const auto& [x, y] : points)
    sum += power("1414213562373095052", x) * power("1732050807568877294", y);
  return sum % prime;
}

}  // namespace

TEST_CASE("the hash of one cell at (-1,-1) is the documented one", "[core]") {
  CHECK(Pattern({{-1, -1}}).hash() == 0x0bb81bf1a3ef2e17U);
}

TEST_CASE("rows and quadtrees agree with sets of points", "[core]") {
  const int seed = GENERATE(range(0, 60));
  CAPTURE(seed);
  Random random(seed);
  const Point far = random.one_in(2) ? Point{} : Point{power_of_two(80), -power_of_two(70)};
  const auto make = [&] {
    const Pattern rows = random.cells({random.between(1, 150), random.between(1, 40)}, 10)
                             .moved(far + Point{random.between(-90, 90), random.between(-30, 30)});
    Pattern shaped = random.one_in(2) ? as_quadtree(rows) : rows;
    CHECK(shaped.bounds() == rows.bounds());
    CHECK(shaped.cells() == rows.cells());
    return shaped;
  };
  const Pattern a = make();
  const Pattern b = make();
  const Points in_a = points_of(a);
  const Points in_b = points_of(b);
  CHECK(a.population() == in_a.size());
  CHECK(a.hash() == hash_by_definition(in_a));

  Points different;
  std::ranges::set_symmetric_difference(in_a, in_b, std::inserter(different, different.end()));
  CHECK(points_of(a ^ b) == different);
  CHECK((a == b) == different.empty());
  CHECK(a == as_quadtree(a));

  const Box box{far.x + random.between(-90, 90), far.y + random.between(-30, 30),
                random.between(1, 130), random.between(1, 40)};
  Points inside = in_a;
  std::erase_if(inside, [&](const auto& p) { return !intersect(box, {p.first, p.second, 1, 1}); });
  CHECK(points_of(a.cropped(box)) == inside);
}

TEST_CASE("patterns too far apart for rows still combine", "[core]") {
  const Pattern near({{0, 0}, {1, 0}});
  const Pattern both = near ^ near.moved({power_of_two(100), 7});
  CHECK(both.population() == 4);
  CHECK(both.bounds() == Box{0, 0, power_of_two(100) + 2, 8});
  CHECK(both.cropped({-5, -5, 10, 10}) == near);
  CHECK_HAS(error_of([&] { return both.cells(); }), "too wide");
}

TEST_CASE("a soup is what the manual defines, row by row", "[core]") {
  const double density = GENERATE(0.0, 0.5, 0.37, 0.001, 1.0);
  const Soup soup{{131, 9}, 0xFFFFFFFFFFFFFFF0U, density};
  const auto draw = [](std::uint64_t state, std::uint64_t index) {
    return mix(state + (index + 1) * 0x9E3779B97F4A7C15U);
  };
  std::vector<Cell> cells;
  for (int y = 0; y < 9; ++y) {
    for (int x = 0; x < 131; ++x) {
      std::int64_t number = 0;
      for (int k = 0; k < 32; ++k)
        number =
            2 * number +
            static_cast<int>(draw(draw(draw(soup.seed, 0), y), 32 * (x / 64) + k) >> (x % 64) & 1U);
      if (number < std::llround(density * 4294967296.0)) cells.push_back({x, y});
    }
  }
  CHECK(draw(0, 0) == 0xE220A8397B1DCDAFU);  // SplitMix64's published first output
  CHECK(soup.frame().pattern == Pattern(cells));
  CHECK(soup.rows(4, 2) == Pattern(cells).cropped({0, 4, 131, 2}));
}

TEST_CASE("counts are exact in every spelling", "[core]") {
  for (const char* text : {"1000", "1,000", "1_000", "1e3", "1E+3", "10^3", "0.1e4"})
    CHECK(parse_count(text) == 1000);
  CHECK(parse_count("2^100") == power_of_two(100));
  CHECK(parse_count("9007199254740993").get_str() == "9007199254740993");
  for (const char* text : {"", "-1", "1.5", "1,5", "1,0000", "0,100", "1e-3", "1.25e1", "2^",
                           "1e99999999999", "9^9^9", "ten", "1__0"}) {
    INFO(text);
    CHECK_THROWS_AS(parse_count(text), Error);
  }
  CHECK(parse_bytes("512M") == 512U << 20U);
  CHECK(parse_duration("10m").count() == 600);
}

TEST_CASE("union, removal and editing agree with sets of cells, in both shapes", "[core]") {
  const int seed = GENERATE(range(0, 12));
  Random random(seed);
  const auto compressed = [](const Pattern& pattern) {
    const auto [tree, origin] = PatternParts::quadtree(pattern);
    return PatternParts::make(*tree, origin);
  };
  const Pattern a = random.cells({90, 9});
  const Pattern rows = random.cells({70, 12}).moved({random.between(-80, 80), 2});
  const Pattern b = seed % 2 == 0 ? rows : compressed(rows);
  std::vector<Cell> either;
  std::vector<Cell> first_only;
  for (const Point& cell : b.cells()) either.push_back({cell.x.get_si(), cell.y.get_si()});
  for (const Point& cell : a.cells()) {
    either.push_back({cell.x.get_si(), cell.y.get_si()});
    if (!b.contains(cell)) first_only.push_back(either.back());
  }
  CHECK((a | b) == Pattern(either));
  CHECK(a.without(b) == Pattern(first_only));
  const Point cell = b.cells().front();
  CHECK(b.with_cell(cell, true) == b);
  CHECK(b.with_cell(cell, false).population() == b.population() - 1);
  CHECK(b.with_cell(cell, false).with_cell(cell, true) == b);
}

}  // namespace life::test
