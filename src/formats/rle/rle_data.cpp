#include "formats/rle/rle_data.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

namespace life {
namespace {

constexpr unsigned kLetters = 24;

bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }

}  // namespace

bool looks_like_rle_data(std::string_view line) noexcept {
  return has_only(line, "0123456789bo$!") && contains(line, 'o') && has_any(line, "$0123456789");
}

/// Takes up to a word of runs of b and o with one digit or none. They are nearly all of a large
/// file, and come in no order that a branch could predict, so masks do the choosing.
bool RleDecoder::take_short_runs(std::string_view& line) {
  std::uint64_t cells = 0;
  unsigned width = 0;
  unsigned count = 1;
  unsigned after_digit = 0;
  std::size_t size = 0;
  for (const std::size_t end = line.size(); size < end && width <= 64 - 9; ++size) {
    const unsigned byte = static_cast<unsigned char>(line[size]);
    const auto digit = static_cast<unsigned>(byte - '1' < 9);
    const auto live = static_cast<unsigned>(byte == 'o');
    const unsigned tag = live | static_cast<unsigned>(byte == 'b');
    if ((tag | (digit & ~after_digit)) == 0) break;
    cells |= std::uint64_t{(live << count) - live} << width;
    width += count & -tag;
    count = 1 + ((byte - '1') & -digit);
    after_digit = digit;
  }
  line.remove_prefix(size - after_digit);
  cells_.add_bits(y_, x_, cells);
  x_ += width;
  return width > 0;
}

std::int64_t RleDecoder::take_count(std::int64_t position) {
  if (count_ == 0)
    throw Error("a count of 0 means different things to different programs; remove it");
  const std::int64_t count = std::max<std::int64_t>(std::exchange(count_, -1), 1);
  if (count > kMaxCoordinate - position)
    throw Error("this run ends beyond 10^18; use a macrocell file for a pattern so wide");
  return count;
}

void RleDecoder::add_cells(unsigned state) {
  const std::int64_t count = take_count(x_);
  if (state != 0) {
    if (count > 64 && cells_.bytes() + static_cast<std::uint64_t>(count / 8) >
                          limits::kFreeBytes + limits::kExpansion * bytes_) {
      throw Error::limit(
          "the runs expand to over 256 MiB of cells; use a macrocell file for a pattern so large");
    }
    cells_.add_run(y_, x_, count, state);
  }
  x_ += count;
}

void RleDecoder::decode(std::string_view& line) {
  bytes_ += line.size();
  while (!line.empty() && !ended_) {
    if (count_ >= 0 || x_ >= kMaxCoordinate - 128 || !take_short_runs(line)) decode_other(line);
  }
}

void RleDecoder::decode_other(std::string_view& line) {
  const char tag = line[0];
  std::size_t size = 1;
  if (is_digit(tag)) {
    if (count_ > kMaxCoordinate / 10) throw Error("this count is too large; the limit is 10^18");
    count_ = std::max<std::int64_t>(count_, 0) * 10 + (tag - '0');
    if (line.size() > 1 && is_blank(line[1]) && !trim(line.substr(1)).empty() &&
        is_digit(trim(line.substr(1))[0])) {
      throw Error("a space splits this count; remove the space, or put a tag after the number");
    }
  } else if (tag == '$') {
    y_ += take_count(y_);
    x_ = 0;
  } else if (tag == '!') {
    ended_ = true;
  } else if (tag == 'b' || tag == '.') {
    add_cells(0);
  } else if (is_state_letter(tag)) {
    add_cells(rule_.state_of(static_cast<unsigned>(tag - 'A') + 1));
  } else if (tag >= 'p' && tag <= 'y' && line.size() > 1 && is_state_letter(line[1])) {
    add_cells(rule_.state_of(kLetters * static_cast<unsigned>(tag - 'o') +
                             static_cast<unsigned>(line[1] - 'A') + 1));
    size = 2;
  } else if (tag >= 'o' && tag <= 'z') {
    add_cells(1);  // old files mark some live cells with other letters
  } else if (!is_blank(tag)) {
    throw Error(formatted("{} has no meaning in RLE; the data is counts, b, o, $ and a final !",
                          quote_first(line)));
  }
  line.remove_prefix(size);
}

void encode_rle(const StateRows& cells, unsigned states, bool wrapped, TextOut& out) {
  constexpr std::ptrdiff_t kLongestLine = 70;
  constexpr std::size_t kLongestItem = 24;
  std::ptrdiff_t column = 0;
  const auto put = [&](std::int64_t count, char tag, char prefix = '\0') {
    if (count == 0) return;
    char* const start = out.reserve(kLongestItem);
    *start = static_cast<char>('0' + count);
    char* end = start + (count > 1 ? 1 : 0);
    if (count > 9) end = std::to_chars(start, start + kLongestItem, count).ptr;
    if (prefix != '\0') *end++ = prefix;
    *end++ = tag;
    column += end - start;
    if (wrapped && column > kLongestLine) {
      column = end - start;
      std::copy_backward(start, end, end + 1);
      *start = '\n';
      ++end;
    }
    out.advance_to(end);
  };
  const Extent extent = cells.live_cells().extent().value_or(Extent{});
  Cell end{extent.left, extent.top};  // of the run that is not yet written
  std::int64_t length = 0;
  unsigned state = 1;
  const auto flush = [&] {
    if (states == 2) return put(std::exchange(length, 0), 'o');
    put(std::exchange(length, 0), static_cast<char>('A' + (state - 1) % kLetters),
        state > kLetters ? static_cast<char>('o' + (state - 1) / kLetters) : '\0');
  };
  cells.for_each_run([&](Cell first, std::int64_t count, unsigned own) {
    if (first != end || own != state) flush();
    if (first.y != end.y) put(first.y - end.y, '$');
    put(first.x - (first.y == end.y ? end.x : extent.left), states == 2 ? 'b' : '.');
    end = {first.x + count, first.y};
    state = own;
    length += count;
  });
  flush();
  put(1, '!');
}

}  // namespace life
