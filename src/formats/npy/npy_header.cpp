#include "formats/npy/npy_header.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {
namespace {

Error damaged_header() {
  return Error("the array's header is damaged; save it again with numpy.save");
}

std::string_view take_bytes(LineReader& file, std::size_t count) {
  const std::string_view bytes = file.peek(count);
  if (bytes.size() < count) throw Error("the file ends inside the array's header; it is cut short");
  file.skip(count);
  return bytes;
}

/// The header is a Python dictionary. This gives all that follows a key.
std::string_view after_key(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  if (at == std::string_view::npos) throw damaged_header();
  text.remove_prefix(at + key.size());
  take_any(text, "'\" :");
  return text;
}

void read_type(std::string_view text, NpyHeader& header) {
  if (text.starts_with('['))
    throw Error("the array has named fields; save one field, as a plain array of whole numbers");
  const std::string_view type = text.substr(0, text.find_first_of("'\""));
  text = type;
  const std::string_view order = take_any(text, "<>|=");
  if (text.starts_with('O'))
    throw Error(
        "the array holds pickled Python objects, which are not read; save it with astype('uint8'), "
        "as boards of one size");
  header.kind = text.empty() ? '?' : text[0];
  header.bytes = text.empty() ? 0 : as_number<std::size_t>(text.substr(1)).value_or(0);
  header.is_swapped = order == (std::endian::native == std::endian::little ? ">" : "<");
  const std::size_t least = header.kind == 'f' ? 2 : 1;
  const std::size_t most = header.kind == 'f' ? sizeof(long double) : (header.kind == 'b' ? 1 : 8);
  if (!contains("biuf", header.kind) || !std::has_single_bit(header.bytes) ||
      header.bytes < least || header.bytes > most)
    throw Error(
        formatted("the array has the type {}, whose values are no states; save booleans, integers "
                  "or whole floats",
                  quote(type)));
}

std::vector<std::int64_t> read_shape(std::string_view text) {
  std::vector<std::int64_t> shape;
  if (!take_prefix(text, "(")) throw damaged_header();
  for (take_any(text, " "); !take_prefix(text, ")"); take_any(text, "L, ")) {
    const auto side = as_number<std::int64_t>(take_digits(text));
    if (!side) throw damaged_header();
    shape.push_back(*side);
  }
  return shape;
}

/// C++20 has no type for it.
struct HalfFloat {
  std::uint16_t bits;

  explicit operator double() const noexcept {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    const double size = exponent == 31 ? (fraction == 0 ? HUGE_VAL : std::nan(""))
                                       : std::ldexp(fraction + (exponent == 0 ? 0 : 1024),
                                                    std::max(exponent, 1) - 25);
    return bits >> 15 == 0 ? size : -size;
  }
};

template <class Number>
void read_numbers(const char* data, bool is_swapped, std::span<double> values) noexcept {
  for (double& value : values) {
    std::array<char, sizeof(Number)> bytes;
    std::memcpy(bytes.data(), std::exchange(data, data + sizeof bytes), sizeof bytes);
    if (is_swapped) std::reverse(bytes.begin(), bytes.end());
    const auto number = std::bit_cast<Number>(bytes);
    value = static_cast<double>(number);
    // Rounding must not make a whole number of one that is not.
    if constexpr (sizeof number > sizeof value)
      value = value == number ? value : std::nextafter(value, HUGE_VAL);
  }
}

template <class Signed, class Float>
auto reader_for(char kind) noexcept {
  if (kind == 'f') return read_numbers<Float>;
  return kind == 'i' ? read_numbers<Signed> : read_numbers<std::make_unsigned_t<Signed>>;
}

}  // namespace

NpyHeader NpyHeader::read(LineReader& file) {
  constexpr std::size_t kLongestHeader = 1 << 16;
  if (file.peek(kNpyMagic.size()) != kNpyMagic)
    throw Error(
        "an array of NumPy's should start here, and these bytes are none; save it again with "
        "numpy.save");
  const int version =
      static_cast<unsigned char>(take_bytes(file, kNpyMagic.size() + 2)[kNpyMagic.size()]);
  if (version < 1 || version > 3)
    throw Error(
        formatted("version {} of the npy format is not known; save the array in version 3 or lower",
                  version));
  std::size_t length = 0;
  for (unsigned shift = 0; const char byte : take_bytes(file, version == 1 ? 2 : 4))
    length |= std::size_t{static_cast<unsigned char>(byte)} << std::exchange(shift, shift + 8);
  if (length > kLongestHeader) throw damaged_header();
  const std::string_view text = take_bytes(file, length);

  NpyHeader header;
  read_type(after_key(text, "descr"), header);
  const std::string_view order = after_key(text, "fortran_order");
  header.is_fortran = order.starts_with("True");
  if (!header.is_fortran && !order.starts_with("False")) throw damaged_header();
  header.shape = read_shape(after_key(text, "shape"));
  return header;
}

void NpyHeader::read_values(const char* data, std::span<double> values) const noexcept {
  const auto read = bytes == 1   ? reader_for<std::int8_t, std::int8_t>(kind)
                    : bytes == 2 ? reader_for<std::int16_t, HalfFloat>(kind)
                    : bytes == 4 ? reader_for<std::int32_t, float>(kind)
                    : bytes == 8 ? reader_for<std::int64_t, double>(kind)
                                 : read_numbers<long double>;
  read(data, is_swapped, values);
}

}  // namespace life
