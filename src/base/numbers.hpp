#pragma once

#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/formatted.hpp"
#include "life/geometry.hpp"

namespace life {

/// The longest side of a board, and the furthest a cell lies from the origin of an uncompressed
/// pattern. Sums of a few such numbers still fit 64 bits.
inline constexpr std::int64_t kMaxCoordinate = 1'000'000'000'000'000'000;
/// The most digits in any number that is read. It keeps quadtrees shallow enough to recurse on.
inline constexpr std::size_t kMaxDigits = 1100;

/// The value, if it lies within ±kMaxCoordinate.
[[nodiscard]] std::optional<std::int64_t> to_coordinate(const Integer& value);
[[nodiscard]] std::optional<Cell> to_cell(const Point& point);
/// The smaller of the two; `value` must not be negative.
[[nodiscard]] std::uint64_t at_most(const Integer& value, std::uint64_t limit);
/// At most `kMaxCoordinate`; `count` must not be negative.
[[nodiscard]] inline std::int64_t capped(const Integer& count) {
  return static_cast<std::int64_t>(at_most(count, kMaxCoordinate));
}
[[nodiscard]] Integer power_of_two(unsigned exponent);
/// The number of binary digits in the magnitude; 0 for 0.
[[nodiscard]] unsigned bit_length(const Integer& value);

[[nodiscard]] constexpr std::int64_t floor_mod(std::int64_t value, std::int64_t modulus) noexcept {
  const std::int64_t rest = value % modulus;
  return rest < 0 ? rest + modulus : rest;
}
[[nodiscard]] constexpr std::int64_t floor_div(std::int64_t value, std::int64_t divisor) noexcept {
  return (value - floor_mod(value, divisor)) / divisor;
}
[[nodiscard]] constexpr std::int64_t ceil_div(std::int64_t value, std::int64_t divisor) noexcept {
  return floor_div(value + divisor - 1, divisor);
}

/// The value, if the whole of `text` is a number that the type holds.
template <class Number>
[[nodiscard]] std::optional<Number> as_number(std::string_view text, int base = 10) noexcept {
  Number number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return failure == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

// The parsers take the whole of `text`, and throw an `Error` with no place.

/// Decimal digits with an optional sign.
[[nodiscard]] Integer parse_integer(std::string_view text);
[[nodiscard]] Integer parse_natural(std::string_view text);
[[nodiscard]] std::int64_t parse_coordinate(std::string_view text);
/// As people type counts: 1000, 1,000, 1_000, 1e9, 1.5e3, 10^9 or 2^40.
[[nodiscard]] Integer parse_count(std::string_view text);
[[nodiscard]] Integer parse_signed_count(std::string_view text);
[[nodiscard]] std::uint64_t parse_seed(std::string_view text);
/// Whether a JSON number such as `3.0` or `25e-1` is whole. The digits decide, since a double would
/// round the fraction away.
[[nodiscard]] bool is_whole_number(std::string_view text) noexcept;
/// Sixteen hexadecimal digits.
[[nodiscard]] std::uint64_t parse_hash(std::string_view text);
[[nodiscard]] double parse_decimal(std::string_view text);
/// `WxH`. A side may be 0.
[[nodiscard]] Size parse_size(std::string_view text);
/// `X,Y`.
[[nodiscard]] Point parse_point(std::string_view text);
/// `X,Y,W,H`, with W and H at least 1.
[[nodiscard]] Box parse_box(std::string_view text);
/// `4096`, `512M`, `1.5GiB`.
[[nodiscard]] std::uint64_t parse_bytes(std::string_view text);
/// `0.5s`, `10m`, `250ms`; seconds if there is no unit.
[[nodiscard]] std::chrono::duration<double> parse_duration(std::string_view text);

/// To nine decimals, with no zeros at the end.
[[nodiscard]] std::string format_share(double share);
/// `1.5 GiB`.
[[nodiscard]] std::string format_bytes(double bytes);
/// `X,Y,W,H`.
[[nodiscard]] std::string format_box(const Box& box);

/// Finite, however large the value.
[[nodiscard]] inline double to_double(const Integer& value) {
  return bit_length(value) > 900 ? 1e270 : value.get_d();
}

}  // namespace life
