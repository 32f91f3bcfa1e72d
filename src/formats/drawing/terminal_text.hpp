#pragma once

#include <string>
#include <string_view>

#include "formats/drawing/drawn_line.hpp"

// Output that was meant for a terminal, and was saved with its escape sequences.
namespace life {

/// Adds what a terminal would show of one line of the file. That is several lines if it moves the
/// cursor. A space with a bright background becomes a full block.
void add_shown_lines(std::string_view bytes, std::uint64_t number, DrawnLines& lines);
/// The same, run together.
[[nodiscard]] std::string without_escapes(std::string_view bytes);

}  // namespace life
