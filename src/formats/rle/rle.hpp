#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_rle(std::string_view line);
/// For RLE with no header.
[[nodiscard]] Evidence recognise_rle(Opening lines);
[[nodiscard]] std::optional<Record> read_rle(const ParseContext& context);
void write_rle(const FrameView& view, TextOut& out);

}  // namespace life
