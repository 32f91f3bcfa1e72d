#include "pattern/paths.hpp"
#include <array>
#include <random>
#include "support/catch.hpp"

namespace life::test {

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

}  // namespace life::test
