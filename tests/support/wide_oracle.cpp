#include "support/wide_oracle.hpp"

#include <vector>

#include "pattern/state_rows.hpp"

namespace life::test {

Pattern naive_advance(const Frame& start, int generations, const Definition& next_state) {
  const Topology& board = start.topology;
  const Box box = start.pattern.bounds().value_or(Box{});
  const std::int64_t reach = std::int64_t{generations} * start.rule.range();
  const Cell corner{board.size().width > 0 ? 0 : box.x.get_si() - reach,
                    board.size().height > 0 ? 0 : box.y.get_si() - reach};
  const Size size{board.size().width > 0 ? board.size().width : box.width.get_si() + 2 * reach,
                  board.size().height > 0 ? board.size().height : box.height.get_si() + 2 * reach};
  std::vector<std::vector<std::uint8_t>> cells(size.height, std::vector<std::uint8_t>(size.width));
  StateRows(start.pattern, Point{corner.x, corner.y})
      .for_each_run([&](Cell first, int length, unsigned state) {
        std::fill_n(&cells[first.y][first.x], length, state);
      });
  for (int generation = 0; generation < generations; ++generation) {
    auto next = cells;
    for (std::int64_t y = 0; y < size.height; ++y) {
      for (std::int64_t x = 0; x < size.width; ++x) {
        next[y][x] = next_state([&](int dx, int dy) -> unsigned {
          const auto source = board.resolve({corner.x + x + dx, corner.y + y + dy});
          if (!source) return 0;
          const Cell at{source->x - corner.x, source->y - corner.y};
          return at.x < 0 || at.y < 0 || at.x >= size.width || at.y >= size.height
                     ? 0
                     : cells[at.y][at.x];
        });
      }
    }
    cells = std::move(next);
  }
  StateRowBuilder builder;
  for (std::int64_t y = 0; y < size.height; ++y) builder.add_row(y, 0, cells[y]);
  return builder.take({corner.x, corner.y});
}

Pattern random_states(Random& random, Size size, unsigned states) {
  StateRowBuilder builder;
  for (std::int64_t i = 0; i < size.width * size.height; ++i) {
    if (random.one_in(2))
      builder.add_run(i / size.width, i % size.width, 1,
                      random.one_in(2) ? 1 : random.between(1, states - 1));
  }
  return builder.take();
}

}  // namespace life::test
