#include "life/soup.hpp"

#include <cmath>

#include "base/machine.hpp"
#include "base/mix.hpp"
#include "base/numbers.hpp"
#include "life/error.hpp"
#include "pattern/rows.hpp"
#include "pattern/soup_rows.hpp"

namespace life {
namespace {

constexpr std::uint64_t kDrawsPerWord = 32;

/// Output number `index` of SplitMix64 started at `state`.
std::uint64_t draw(std::uint64_t state, std::uint64_t index) {
  return mix(state + (index + 1) * kGolden);
}

/// Compares 64 random numbers with the threshold at once, from their top bit down, and stops as
/// soon as all are decided. A density of one half takes a single draw.
std::uint64_t random_word(std::uint64_t row_state, std::uint64_t column, std::uint64_t threshold) {
  if (threshold >> kDrawsPerWord != 0) return ~std::uint64_t{0};
  std::uint64_t live = 0;
  std::uint64_t undecided = ~std::uint64_t{0};
  std::uint64_t index = column * kDrawsPerWord;
  for (auto digits = static_cast<std::uint32_t>(threshold); digits != 0 && undecided != 0;
       digits <<= 1U) {
    const std::uint64_t random = draw(row_state, index++);
    const std::uint64_t digit = digits >> 31U != 0 ? ~std::uint64_t{0} : 0;
    live |= undecided & ~random & digit;
    undecided &= ~(random ^ digit);
  }
  return live;
}

std::uint64_t threshold_for(double density) {
  if (!(density >= 0 && density <= 1))
    throw Error("the density is out of range; give a share from 0 to 1, like 0.5");
  return static_cast<std::uint64_t>(std::llround(density * 0x1p32));
}

}  // namespace

void fill_soup_rows(const Soup& soup, std::int64_t top, std::span<std::uint64_t> words) {
  const std::uint64_t threshold = threshold_for(soup.density);
  const std::uint64_t state = draw(soup.seed, 0);
  const std::size_t columns = words_for(soup.size.width);
  const std::uint64_t last_cells = low_bits((soup.size.width - 1) % 64 + 1);
  for (auto y = static_cast<std::uint64_t>(top); !words.empty();
       ++y, words = words.subspan(columns)) {
    const std::uint64_t row_state = draw(state, y);
    for (std::size_t column = 0; column < columns; ++column)
      words[column] = random_word(row_state, column, threshold);
    words[columns - 1] &= last_cells;
  }
}

Pattern Soup::rows(std::int64_t top, std::int64_t count) const {
  if (size.width < 1 || size.height < 1 || size.width > kMaxCoordinate ||
      size.height > kMaxCoordinate) {
    throw Error("a side of the soup is out of range; give a size like 64x64");
  }
  if (top < 0 || count < 0 || count > size.height - top) {
    throw Error("those rows are not in the soup; ask for rows within its height");
  }
  static_cast<void>(threshold_for(density));
  const std::size_t words = words_for(size.width);
  require_memory("the soup",
                 static_cast<double>(count + 1) *
                     static_cast<double>(words * sizeof(std::uint64_t) + sizeof(BitRows::Span)));
  BitRows cells;
  cells.reserve({size.width, count});
  std::vector<std::uint64_t> row(words);
  for (std::int64_t y = top; y < top + count; ++y) {
    fill_soup_rows(*this, y, row);
    cells.add_row(y, row);
  }
  return pattern_of(std::move(cells));
}

Frame Soup::frame() const {
  Frame frame;
  frame.pattern = rows(0, size.height);
  frame.topology = Topology::wrap(size);
  frame.seed = seed;
  return frame;
}

}  // namespace life
