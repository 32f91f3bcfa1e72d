#pragma once

#include <functional>
#include <optional>
#include <string>

#include "io/line_reader.hpp"

namespace life {

/// One line as a person would see it.
struct ShownLine {
  std::string text;
  std::uint64_t number = 0;
  bool starts_frame = false;  ///< the screen was cleared or drawn anew
  bool is_verbatim = true;    ///< it stands so in the file
  /// The same, but a character that comes in two colours is `①` in one and `②` in the other. Empty
  /// if the line has none.
  std::string by_colour = {};
};

/// Gives the lines of a file, and none at its end. Output that was meant for a terminal is played
/// on one, which gives its screen each time before that is drawn over. There a space with a bright
/// background is a full block.
[[nodiscard]] std::function<std::optional<ShownLine>()> shown_lines(LineReader& file);

}  // namespace life
