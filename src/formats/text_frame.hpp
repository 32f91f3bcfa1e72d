#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] bool is_text_header(std::string_view line) noexcept;
[[nodiscard]] Evidence detect_text_frame(std::string_view line);
[[nodiscard]] std::optional<Record> read_text_frame(const ParseContext& context);
void write_text_frame(const FrameView& view, TextOut& out);

}  // namespace life
