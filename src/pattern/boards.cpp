#include "pattern/boards.hpp"

#include <array>
#include <cstring>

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

void BoardRows::copy_states(std::span<std::uint8_t> out) const noexcept {
  static constexpr auto kBytes = [] {
    std::array<std::uint64_t, 256> bytes{};
    for (std::size_t bits = 0; bits < bytes.size(); ++bits) bytes[bits] = spread_bits(bits);
    return bytes;
  }();
  const auto width = static_cast<std::size_t>(size.width);
  const std::size_t columns = words_for(size.width);
  const std::uint64_t* row = words.data();
  for (std::size_t first = 0; first < out.size(); first += width, row += columns) {
    for (std::size_t x = 0; x < width; x += 8) {
      // The next row overwrites what spills into it.
      const std::uint64_t& eight = kBytes[row[x / 64] >> x % 64 & 0xFFU];
      const std::size_t room = out.size() - first - x;
      room >= 8 ? std::memcpy(&out[first + x], &eight, 8)
                : std::memcpy(&out[first + x], &eight, room);
    }
  }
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
