#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_macrocell(std::string_view line);
[[nodiscard]] std::optional<Record> read_macrocell(const ParseContext& context);
void write_macrocell(const FrameView& view, TextOut& out);

}  // namespace life
