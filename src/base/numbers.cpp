#include "base/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

struct Unit {
  std::string_view names;
  double factor;
};

Error not_a(std::string_view text, std::string_view what, std::string_view example) {
  return Error(formatted("{} is not {}; write it like {}", quote(text), what, example));
}

Error too_long(std::string_view text) {
  return Error(formatted("{} is too large; numbers may have {} digits", quote(text), kMaxDigits));
}

bool all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// Digits, perhaps grouped by underscores or in threes by commas. "1,5" is refused, because in much
/// of the world it means one and a half.
std::optional<Integer> grouped_digits(std::string_view text) {
  if (text.size() > 2 * kMaxDigits) throw too_long(text);
  const char separator = !contains(text, ',') ? '_' : ',';
  const auto groups = split(text, separator, text.size() + 1);
  std::string digits;
  for (const std::string_view group : groups) {
    const bool misgrouped = digits.empty() ? group.size() > 3 || group == "0" : group.size() != 3;
    if (!all_digits(group) || (separator == ',' && misgrouped)) return std::nullopt;
    digits += group;
  }
  return parse_integer(digits);
}

Integer checked_power(const Integer& base, const Integer& exponent, std::string_view text) {
  if (base <= 1) return exponent == 0 ? Integer(1) : base;
  if (exponent * (bit_length(base) - 1) > 4 * kMaxDigits) throw too_long(text);
  Integer result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
  return result;
}

std::optional<Integer> evaluate_count(std::string_view text) {
  const std::size_t mark = text.find_first_of("^eE");
  if (mark == std::string_view::npos) return grouped_digits(text);
  std::string_view exponent_text = text.substr(mark + 1);
  take_prefix(exponent_text, "+");
  const auto exponent = grouped_digits(exponent_text);
  const auto mantissa = split(text.substr(0, mark), '.', 2);
  const auto whole = grouped_digits(mantissa[0]);
  if (!exponent || !whole) return std::nullopt;
  if (text[mark] == '^') {
    if (mantissa.size() > 1) return std::nullopt;
    return checked_power(*whole, *exponent, text);
  }
  const Integer scale = checked_power(10, *exponent, text);
  if (mantissa.size() == 1) return *whole * scale;
  if (!all_digits(mantissa[1])) return std::nullopt;
  const Integer numerator = parse_integer(mantissa[1]) * scale;
  const Integer denominator = checked_power(10, mantissa[1].size(), text);
  if (numerator % denominator != 0) return std::nullopt;
  return *whole * scale + numerator / denominator;
}

std::optional<double> with_unit(std::string_view text, std::span<const Unit> units) {
  double value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (failure != std::errc() || !std::isfinite(value) || value < 0) return std::nullopt;
  const std::string name = to_lower(trim(text.substr(static_cast<std::size_t>(end - text.data()))));
  if (name.empty()) return value;
  for (const Unit& unit : units) {
    if (has_word(unit.names, name)) return value * unit.factor;
  }
  return std::nullopt;
}

std::int64_t checked_coordinate(const Integer& value, std::string_view text) {
  if (const auto coordinate = to_coordinate(value)) return *coordinate;
  throw Error(formatted("{} is too large; the limit is 10^18", quote(text)));
}

}  // namespace

std::optional<std::int64_t> to_coordinate(const Integer& value) {
  if (value > kMaxCoordinate || value < -kMaxCoordinate) return std::nullopt;
  return value.get_si();
}

std::optional<Cell> to_cell(const Point& point) {
  const auto x = to_coordinate(point.x);
  const auto y = to_coordinate(point.y);
  if (!x || !y) return std::nullopt;
  return Cell{*x, *y};
}

std::uint64_t at_most(const Integer& value, std::uint64_t limit) {
  return value > limit ? limit : value.get_ui();
}

Integer power_of_two(unsigned exponent) { return Integer(1) << exponent; }

unsigned bit_length(const Integer& value) {
  return value == 0 ? 0 : static_cast<unsigned>(mpz_sizeinbase(value.get_mpz_t(), 2));
}

Integer parse_integer(std::string_view text) {
  std::string_view digits = text;
  const bool negative = take_prefix(digits, "-");
  if (!negative) take_prefix(digits, "+");
  if (!all_digits(digits)) throw not_a(text, "a whole number", "42");
  if (digits.size() > kMaxDigits) throw too_long(text);
  const Integer magnitude(std::string(digits), 10);
  return negative ? Integer(-magnitude) : magnitude;
}

Integer parse_natural(std::string_view text) {
  Integer value = parse_integer(text);
  if (value < 0) throw Error(formatted("{} is negative; it must be 0 or more", quote(text)));
  return value;
}

std::int64_t parse_coordinate(std::string_view text) {
  if (const auto small = as_number<std::int32_t>(text)) return *small;
  return checked_coordinate(parse_integer(text), text);
}

Integer parse_count(std::string_view text) {
  const auto count = evaluate_count(text);
  if (!count) throw not_a(text, "a whole number of 0 or more", "1000, 1,000, 1e9 or 2^40");
  if (mpz_sizeinbase(count->get_mpz_t(), 10) > kMaxDigits) throw too_long(text);
  return *count;
}

Integer parse_signed_count(std::string_view text) {
  text = trim(text);
  if (take_prefix(text, "-")) return -parse_count(text);
  take_prefix(text, "+");
  return parse_count(text);
}

std::uint64_t parse_seed(std::string_view text) {
  const Integer seed = parse_count(text);
  if (!seed.fits_ulong_p()) {
    throw Error(formatted("{} is too large; the limit is 2^64-1", quote(text)));
  }
  return seed.get_ui();
}

bool is_whole_number(std::string_view text) noexcept {
  const std::string_view digits = text.substr(0, text.find_first_of("eE"));
  const std::size_t last = digits.find_last_of("123456789");
  if (last == std::string_view::npos) return true;
  std::string_view power = text.substr(std::min(digits.size() + 1, text.size()));
  take_prefix(power, "+");
  const auto exponent = as_number<std::int64_t>(power.empty() ? "0" : power);
  const std::size_t point = std::min(digits.find('.'), digits.size());
  return exponent >= static_cast<std::int64_t>(last - point) + (last < point ? 1 : 0);
}

std::uint64_t parse_hash(std::string_view text) {
  if (const auto hash = as_number<std::uint64_t>(text, 16); hash && text.size() == 16) return *hash;
  throw not_a(text, "a hash of 16 hexadecimal digits", "0bb81bf1a3ef2e17");
}

double parse_decimal(std::string_view text) {
  constexpr std::array<Unit, 1> kUnits{{{"%", 0.01}}};
  if (const auto value = with_unit(text, kUnits)) return *value;
  throw not_a(text, "a number of 0 or more", "0.5");
}

Size parse_size(std::string_view text) {
  const std::string lower = to_lower(text);
  const auto sides = split(lower, 'x', 3);
  if (sides.size() != 2) throw not_a(text, "a size", "80x24");
  const auto width = evaluate_count(sides[0]);
  const auto height = evaluate_count(sides[1]);
  if (!width || !height) throw not_a(text, "a size", "80x24");
  return {checked_coordinate(*width, sides[0]), checked_coordinate(*height, sides[1])};
}

Point parse_point(std::string_view text) {
  const auto parts = split(text, ',', 3);
  if (parts.size() != 2) throw not_a(text, "a position X,Y", "10,-4");
  return {parse_signed_count(parts[0]), parse_signed_count(parts[1])};
}

Box parse_box(std::string_view text) {
  const auto parts = split(text, ',', 5);
  if (parts.size() != 4) throw not_a(text, "a box X,Y,W,H", "0,0,80,24");
  Box box{parse_signed_count(parts[0]), parse_signed_count(parts[1]), parse_signed_count(parts[2]),
          parse_signed_count(parts[3])};
  if (box.width < 1 || box.height < 1) throw not_a(text, "a box of at least one cell", "0,0,80,24");
  return box;
}

std::uint64_t parse_bytes(std::string_view text) {
  constexpr std::array<Unit, 5> kUnits{{{"b", 1},
                                        {"k kb kib", 0x1p10},
                                        {"m mb mib", 0x1p20},
                                        {"g gb gib", 0x1p30},
                                        {"t tb tib", 0x1p40}}};
  const auto bytes = with_unit(text, kUnits);
  if (!bytes || *bytes < 1) throw not_a(text, "an amount of memory", "512M or 4G");
  return static_cast<std::uint64_t>(std::min(*bytes, 0x1p60));
}

std::chrono::duration<double> parse_duration(std::string_view text) {
  constexpr std::array<Unit, 5> kUnits{
      {{"ms", 0.001}, {"s", 1}, {"m min", 60}, {"h", 3600}, {"d", 86400}}};
  const auto seconds = with_unit(text, kUnits);
  if (!seconds || *seconds <= 0) throw not_a(text, "a length of time", "0.5s or 10m");
  return std::chrono::duration<double>(std::min(*seconds, 1e9));
}

std::string format_bytes(double bytes) {
  constexpr std::array<std::string_view, 7> kNames{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1000 && unit + 1 < kNames.size(); ++unit) bytes /= 1024;
  return formatted("{:.3g} {}", bytes, kNames.at(unit));
}

std::string format_share(double share) {
  std::string text = formatted("{:.9f}", share);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string format_box(const Box& box) {
  return formatted("{},{},{},{}", box.x, box.y, box.width, box.height);
}

}  // namespace life
