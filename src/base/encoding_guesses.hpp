#pragma once

#include <utf8.h>

#include <bit>
#include <optional>
#include <string_view>

#include "base/text.hpp"

// Text is UTF-8, or UTF-16 if a byte-order mark says so. Releases also read the three kinds of file
// below, so these guesses must stay. Add no other.
namespace life::encoding_guesses {

/// A byte that is not UTF-8 is taken for Latin-1, as in a `·` that an old editor saved.
[[nodiscard]] inline Character stray_byte(unsigned char byte) noexcept { return {byte, 1, false}; }

/// Without a byte-order mark, the zero halves of ASCII characters give UTF-16 away.
[[nodiscard]] inline std::optional<std::endian> unmarked_utf16(std::string_view start) noexcept {
  if (start.size() < 4) return std::nullopt;
  if (start[0] == 0 && start[1] != 0 && start[2] == 0) return std::endian::big;
  if (start[0] != 0 && start[1] == 0 && start[3] == 0) return std::endian::little;
  return std::nullopt;
}

/// Half of a surrogate pair is kept as if it were a character, so that a comment with one can be
/// written back. Returns the end of the UTF-8.
inline char* damaged_utf16(std::u16string_view units, char* out) {
  while (!units.empty()) {
    const bool is_pair = units.size() > 1 && units[0] >> 10U == 0x36 && units[1] >> 10U == 0x37;
    out = is_pair ? utf8::utf16to8(units.begin(), units.begin() + 2, out)
                  : utf8::unchecked::append(units[0], out);
    units.remove_prefix(is_pair ? 2 : 1);
  }
  return out;
}

}  // namespace life::encoding_guesses
