#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_rle(std::string_view line);
[[nodiscard]] std::optional<Record> read_rle(const ParseContext& context);
void write_rle(const FrameView& view, TextOut& out);

}  // namespace life
