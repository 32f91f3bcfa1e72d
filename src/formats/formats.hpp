#pragma once

#include "formats/frame_view.hpp"
#include "formats/parse_context.hpp"

// The functions of each format, which table.cpp lists.
namespace life {

/// Gives the records of one input in turn, and none when only blank lines are left.
using FormatReader = std::function<std::optional<Record>()>;

inline constexpr std::string_view kTextFrameMark = "! life gen=";
[[nodiscard]] std::optional<Record> read_text_frame(const ParseContext& context);
void write_text_frame(const FrameView& view, TextOut& out);

/// Drawings, plaintext, lists of cells and bare arrays.
[[nodiscard]] FormatReader open_drawing(const ParseContext& context);
void write_grid(const FrameView& view, TextOut& out);
void write_plaintext(const FrameView& view, TextOut& out);
/// `x y` lines, or for `Format::rowcol`, `y x`. Life 1.06 has a header above them.
void write_cell_list(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence detect_json(std::string_view line);
/// For objects whose first key is not on the first line.
[[nodiscard]] Evidence recognise_json(Opening lines);
[[nodiscard]] FormatReader open_json(const ParseContext& context);
void write_json_frame(const FrameView& view, TextOut& out);
void write_json_matrix(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence detect_csv(std::string_view text);
[[nodiscard]] FormatReader open_csv(const ParseContext& context);
void write_csv_frame(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence detect_rle(std::string_view line);
/// For RLE with no header.
[[nodiscard]] Evidence recognise_rle(Opening lines);
[[nodiscard]] std::optional<Record> read_rle(const ParseContext& context);
void write_rle(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence detect_life10x(std::string_view line);
/// Reads both, since real files mix them.
[[nodiscard]] std::optional<Record> read_life10x(const ParseContext& context);

inline constexpr std::string_view kMacrocellMark = "[M2]";
[[nodiscard]] std::optional<Record> read_macrocell(const ParseContext& context);
void write_macrocell(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence detect_apgcode(std::string_view line);
[[nodiscard]] std::optional<Record> read_apgcode(const ParseContext& context);

[[nodiscard]] bool has_netpbm_magic(LineReader& bytes);
[[nodiscard]] std::optional<Record> read_netpbm(const ParseContext& context);
void write_pbm(const FrameView& view, TextOut& out);
void write_pgm(const FrameView& view, TextOut& out);

[[nodiscard]] bool has_npy_magic(LineReader& bytes);
[[nodiscard]] FormatReader open_npy(const ParseContext& context);
/// One frame has the shape (H, W), and any other number (N, H, W).
[[nodiscard]] std::string npy_header(std::uint64_t frames, Size size);
void write_npy_frame(const FrameView& view, TextOut& out);

[[nodiscard]] Evidence recognise_dblife(Opening lines);
[[nodiscard]] std::optional<Record> read_dblife(const ParseContext& context);

[[nodiscard]] std::optional<Record> read_mcell(const ParseContext& context);

/// Warns if the notes hold a script for LifeViewer, `[[ ... ]]`, that would run other cells.
void warn_of_viewer_script(const Record& record, const ParseContext& context);
/// Warns, once in a stream, if Golly would refuse this frame or open it as another.
void warn_if_unlike_in_golly(const FrameView& view);

}  // namespace life
