#include "pattern/boards.hpp"

#include "pattern/rows.hpp"
#include "pattern/soup_rows.hpp"

namespace life {

Pattern BoardRows::pattern() const {
  const std::size_t columns = words_for(size.width);
  BitRows cells;
  cells.reserve(size);
  for (std::int64_t y = 0; y < size.height; ++y)
    cells.add_row(y, words.subspan(static_cast<std::size_t>(y) * columns, columns));
  return pattern_of(std::move(cells));
}

void Boards::add(const Pattern& cells) {
  const std::size_t first = words.size();
  words.resize(first + words_each());
  rows_from(cells, {})->for_each_word([&](std::int64_t y, std::int64_t x, std::uint64_t bits) {
    words[first + static_cast<std::size_t>(y) * columns() + static_cast<std::size_t>(x / 64)] =
        bits;
  });
}

void Boards::add(const Soup& soup) {
  words.resize(words.size() + words_each());
  fill_soup_rows(soup, 0, std::span(words).last(words_each()));
}

}  // namespace life
