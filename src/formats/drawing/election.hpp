#pragma once

#include <string>

#include "formats/drawing/drawn_line.hpp"
#include "formats/glyphs.hpp"

namespace life {

/// The glyphs that most rows use, so that one typo or a rule under the title is outvoted. Throws
/// `Error` if either of two could be the live one.
[[nodiscard]] Glyphs elect_glyphs(const DrawnLines& sample, const std::string& file);

}  // namespace life
