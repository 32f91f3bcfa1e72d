#include "pattern/row_bytes.hpp"

#include <array>
#include <cstring>

#include "base/numbers.hpp"

namespace life {
namespace {

static_assert(std::endian::native == std::endian::little, "rows are saved as they lie in memory");

template <class T>
std::string_view bytes_of(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

}  // namespace

void write_row_bytes(const BitRows& rows, const std::function<void(std::string_view)>& sink) {
  for (const BitRows::Span& span : rows.spans()) {
    const std::array<std::int64_t, 3> head{span.y, span.column,
                                           static_cast<std::int64_t>(span.count)};
    sink(bytes_of<std::int64_t>(head));
    sink(bytes_of(rows.words(span)));
  }
}

bool read_row_bytes(std::string_view bytes, BitRows& rows) {
  constexpr std::int64_t kFar = 4 * kMaxCoordinate;
  std::pair<std::int64_t, std::int64_t> reached{-kFar, 0};
  while (!bytes.empty()) {
    std::array<std::int64_t, 3> head{};
    if (bytes.size() < sizeof head) return false;
    std::memcpy(head.data(), bytes.data(), sizeof head);
    bytes.remove_prefix(sizeof head);
    const auto [y, column, count] = head;
    const bool in_range = y < kFar && column > -kFar / 64 && column < kFar / 64 && count >= 0 &&
                          count <= std::ssize(bytes) / 8;
    if (!in_range || std::pair(y, column) < reached) return false;
    for (std::int64_t i = 0; i < count; ++i, bytes.remove_prefix(8)) {
      std::uint64_t word = 0;
      std::memcpy(&word, bytes.data(), sizeof word);
      rows.add_word(y, column + i, word);
    }
    reached = {y, column + count};
  }
  return true;
}

void append_cells(const Pattern& cells, BitRows& rows) {
  rows_from(cells, {})->for_each_word(
      [&](std::int64_t y, std::int64_t x, std::uint64_t bits) { rows.add_bits(y, x, bits); });
}

}  // namespace life
