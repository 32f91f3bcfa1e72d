#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

// PBM and PGM images, plain and binary, with a pixel a cell.
namespace life {

[[nodiscard]] bool has_pbm_magic(LineReader& bytes);
[[nodiscard]] bool has_pgm_magic(LineReader& bytes);
[[nodiscard]] std::optional<Record> read_netpbm(const ParseContext& context);
void write_pbm(const FrameView& view, TextOut& out);
void write_pgm(const FrameView& view, TextOut& out);

}  // namespace life
