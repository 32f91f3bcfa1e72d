#include "formats/table.hpp"

#include <array>

namespace life {
namespace {

template <auto Read>
FormatReader by_function(const ParseContext& context) {
  return [context] { return Read(context); };
}

template <const std::string_view& Mark, Evidence Strength = Evidence::opens_file>
Evidence by_mark(std::string_view line) {
  return line.starts_with(Mark) ? Strength : Evidence::none;
}

constexpr std::string_view kMcellMark = "#MCell";

using enum FormatSpec::Holds;
constexpr unsigned kWholeFrames = kCells | kRule | kManyFrames;

// In the order of `Format`.
// clang-format off
constexpr auto kFormats = std::to_array<FormatSpec>({
  {.format = Format::text, .name = "text", .other_names = "txt", .held = kWholeFrames | kFiguresAlone | kLabel | kAnyGlyphs | kStates, .glyphs = "*·",
   .detect = by_mark<kTextFrameMark, Evidence::opens_pattern>, .reader = by_function<read_text_frame>, .write = write_text_frame},
  {.format = Format::grid, .name = "grid", .held = kCells | kManyFrames | kAnyGlyphs | kStates, .glyphs = "*·",
   .reader = open_drawing, .write = write_grid},
  {.format = Format::json, .name = "json", .other_names = "jsonl ndjson", .held = kWholeFrames | kFiguresAlone | kLabel | kCellStyles | kStates, .glyphs = "*.",
   .detect = detect_json, .recognise = recognise_json, .reader = open_json, .write = write_json_frame},
  {.format = Format::csv, .name = "csv", .held = kManyFrames | kFiguresAlone | kLabel | kStates,
   .detect = detect_csv, .reader = open_csv, .write = write_csv_frame},
  {.format = Format::rle, .name = "rle", .held = kWholeFrames | kStates | kLabel,
   .detect = detect_rle, .recognise = recognise_rle, .reader = by_function<read_rle>, .write = write_rle},
  {.format = Format::cells, .name = "cells", .other_names = "plaintext", .held = kCells, .glyphs = "O.",
   .reader = open_drawing, .write = write_plaintext},
  {.format = Format::life105, .name = "life105", .held = kWholeFrames,
   .detect = detect_life10x, .reader = by_function<read_life10x>},
  {.format = Format::life106, .name = "life106", .other_names = "lif life", .held = kWholeFrames,
   .detect = detect_life10x, .reader = by_function<read_life10x>, .write = write_life106},
  {.format = Format::macrocell, .name = "mc", .other_names = "macrocell", .held = kWholeFrames | kStates | kLabel,
   .detect = by_mark<kMacrocellMark>, .reader = by_function<read_macrocell>, .write = write_macrocell},
  {.format = Format::apgcode, .name = "apgcode", .held = kCells | kManyFrames,
   .detect = detect_apgcode, .reader = by_function<read_apgcode>},
  {.format = Format::png, .name = "png", .draw = draw_png},
  {.format = Format::gif, .name = "gif", .held = kManyFrames, .draw = draw_gif},
  {.format = Format::coords, .name = "coords", .held = kCells | kManyFrames,
   .reader = open_drawing, .write = write_cell_list},
  {.format = Format::rowcol, .name = "rowcol", .held = kCells | kManyFrames,
   .reader = open_drawing, .write = write_cell_list},
  {.format = Format::matrix, .name = "matrix", .held = kCells | kManyFrames, .glyphs = "10",
   .reader = open_drawing, .write = write_json_matrix},
  {.format = Format::pbm, .name = "pbm", .held = kCells | kManyFrames, .glyphs = "10",
   .has_magic = has_netpbm_magic, .reader = by_function<read_netpbm>, .write = write_pbm},
  {.format = Format::pgm, .name = "pgm", .held = kCells | kManyFrames, .glyphs = "10",
   .has_magic = has_netpbm_magic, .reader = by_function<read_netpbm>, .write = write_pgm},
  {.format = Format::dblife, .name = "dblife", .held = kCells,
   .recognise = recognise_dblife, .reader = by_function<read_dblife>},
  {.format = Format::mcell, .name = "mcl", .other_names = "mcell", .held = kCells | kRule,
   .detect = by_mark<kMcellMark>, .reader = by_function<read_mcell>},
  {.format = Format::svg, .name = "svg", .draw = draw_svg},
  {.format = Format::html, .name = "html", .other_names = "htm", .held = kManyFrames | kManyStarts, .draw = draw_html},
});
// clang-format on

static_assert([] {
  for (std::size_t i = 0; i < kFormats.size(); ++i) {
    if (static_cast<std::size_t>(kFormats[i].format) != i) return false;
  }
  return true;
}());

}  // namespace

std::span<const FormatSpec> format_specs() noexcept { return kFormats; }

const FormatSpec& format_spec(Format format) noexcept {
  return kFormats[static_cast<std::size_t>(format)];
}

}  // namespace life
