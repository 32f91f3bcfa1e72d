#include "support/oracle.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "pattern/rows.hpp"

namespace life::test {

Pattern naive_advance(const Frame& start, int generations) {
  // An infinite side becomes a strip that is wide enough for all that can happen.
  const Box box = start.pattern.bounds().value_or(Box{});
  const Size board = start.topology.size();
  const Cell corner{board.width > 0 ? 0 : box.x.get_si() - generations,
                    board.height > 0 ? 0 : box.y.get_si() - generations};
  const std::int64_t width = board.width > 0 ? board.width : box.width.get_si() + 2L * generations;
  const std::int64_t height =
      board.height > 0 ? board.height : box.height.get_si() + 2L * generations;

  std::vector<Cell> cells;
  rows_from(start.pattern, {})->for_each_cell([&](Cell cell) { cells.push_back(cell); });
  for (int generation = 0; generation < generations; ++generation) {
    std::vector<char> grid((width + 2) * (height + 2));
    const auto at = [&](std::int64_t x, std::int64_t y) -> char& {
      return grid[(y - corner.y + 1) * (width + 2) + x - corner.x + 1];
    };
    for (const Cell& cell : cells) at(cell.x, cell.y) = 1;
    for (std::int64_t y = corner.y - 1; y <= corner.y + height; ++y) {
      const bool outer_row = y < corner.y || y == corner.y + height;
      for (std::int64_t x = corner.x - 1; x <= corner.x + width; x += outer_row ? 1 : width + 1) {
        if (const auto source = start.topology.resolve({x, y})) at(x, y) = at(source->x, source->y);
      }
    }
    cells.clear();
    for (std::int64_t y = corner.y; y < corner.y + height; ++y) {
      for (std::int64_t x = corner.x; x < corner.x + width; ++x) {
        std::size_t index = 0;
        for (int place = 0; place < 9; ++place)
          index = 2 * index + at(x + place % 3 - 1, y + place / 3 - 1);
        if (start.rule.table()[index]) cells.push_back({x, y});
      }
    }
  }
  return Pattern(cells);
}

Pattern Random::cells(Size size, int percent) {
  std::vector<Cell> live;
  for (std::int64_t i = 0; i < size.width * size.height; ++i) {
    if (between(1, 100) <= percent) live.push_back({i % size.width, i / size.width});
  }
  return Pattern(live);
}

Rule Random::totalistic_rule(bool allow_b0) {
  std::string name = "B";
  for (char count = allow_b0 ? '0' : '1'; count <= '8'; ++count)
    name += one_in(3) ? std::string(1, count) : "";
  name += "/S";
  for (char count = '0'; count <= '8'; ++count) name += one_in(2) ? std::string(1, count) : "";
  return Rule::parse(name);
}

Rule Random::table_rule(bool allow_b0) {
  Rule::Table table;
  for (std::size_t index = allow_b0 ? 0 : 1; index < table.size(); ++index)
    table[index] = one_in(3);
  return Rule(table);
}

Rule Random::rule(bool allow_b0) {
  if (one_in(3)) return {};
  return one_in(2) ? totalistic_rule(allow_b0) : table_rule(allow_b0);
}

Topology Random::board(Size size) {
  const std::string w = std::to_string(size.width);
  const std::string h = std::to_string(size.height);
  const std::string shift = "+" + std::to_string(between(1, 9));
  const std::array<std::string, 10> suffixes{"P" + w + "," + h,         "T" + w + "," + h,
                                             "T" + w + shift + "," + h, "T" + w + "," + h + shift,
                                             "K" + w + "*," + h,        "K" + w + "," + h + "*",
                                             "K" + w + "*+1," + h,      "K" + w + "," + h + "*+1",
                                             "C" + w + "," + h,         "S" + w};
  return Topology::parse(suffixes[between(0, 9)]);
}

Frame frame_of(Pattern pattern, const Rule& rule, const Topology& topology) {
  return {std::move(pattern), rule, topology, 0, {}, {}, {}};
}

std::string describe(const Pattern& pattern) {
  const Box box = pattern.bounds().value_or(Box{});
  return pattern.population().get_str() + " cells in " + box.x.get_str() + "," + box.y.get_str() +
         "," + box.width.get_str() + "," + box.height.get_str() + " with hash " +
         std::to_string(pattern.hash());
}

}  // namespace life::test
