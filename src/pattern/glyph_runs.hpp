#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace life {

/// Adds 1 or 0 to `states` for as long as `text` goes on in these two glyphs, and returns the rest.
/// It is only a shortcut: it may stop before the last few, or decline glyphs that are too long.
[[nodiscard]] std::string_view take_glyphs(std::string_view text, std::string_view live,
                                           std::string_view dead,
                                           std::vector<std::uint8_t>& states);

}  // namespace life
