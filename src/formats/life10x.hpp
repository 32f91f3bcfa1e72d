#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_life105(std::string_view line);
[[nodiscard]] Evidence detect_life106(std::string_view line);
/// Reads both, since real files mix them.
[[nodiscard]] std::optional<Record> read_life10x(const ParseContext& context);
void write_life106(const FrameView& view, TextOut& out);

}  // namespace life
