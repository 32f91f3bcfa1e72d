#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_rle(std::string_view line);
/// For a line that cannot be read: throws if it is an RLE header behind a forum's quoting.
void refuse_quoted_header(std::string_view line, const Place& place);
/// For RLE with no header.
[[nodiscard]] Evidence recognise_rle(Opening lines);
[[nodiscard]] std::optional<Record> read_rle(const ParseContext& context);
void write_rle(const FrameView& view, TextOut& out);

}  // namespace life
