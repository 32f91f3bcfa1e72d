#include "formats/table.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"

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
   .detect = detect_life10x, .reader = by_function<read_life10x>, .write = write_cell_list},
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
  {.format = Format::npy, .name = "npy", .held = kCells | kManyFrames | kStates,
   .has_magic = has_npy_magic, .reader = open_npy, .write = write_npy_frame},
});
// clang-format on

std::string ending_of(std::string_view path) {
  if (to_lower(path).ends_with(".gz")) path.remove_suffix(3);
  return to_lower(path.substr(std::min(path.rfind('.'), path.size())));
}

}  // namespace

std::span<const FormatSpec> format_specs() noexcept { return kFormats; }

const FormatSpec& format_spec(Format format) noexcept {
  return *std::ranges::find(kFormats, format, &FormatSpec::format);
}

std::optional<Format> find_format(std::string_view name) {
  const std::string lower = to_lower(name);
  for (const FormatSpec& spec : format_specs()) {
    if (spec.name == lower || has_word(spec.other_names, lower)) return spec.format;
  }
  return std::nullopt;
}

std::vector<std::string_view> format_names(const std::function<bool(const FormatSpec&)>& wanted) {
  std::vector<std::string_view> names;
  for (const FormatSpec& spec : format_specs()) {
    if (wanted(spec)) names.push_back(spec.name);
  }
  return names;
}

Format parse_format(std::string_view name) {
  if (const auto format = find_format(name)) return *format;
  throw Error(formatted("{} is not a format; use one of {}", quote(name),
                        join(format_names([](const FormatSpec&) { return true; }), ", ")));
}

std::string_view format_name(Format format) noexcept { return format_spec(format).name; }

std::optional<Format> format_for_path(std::string_view path) {
  const std::string ending = ending_of(path);
  return ending.empty() ? std::nullopt : find_format(ending.substr(1));
}

std::string picture_ending(std::string_view path) {
  constexpr std::string_view kEndings =
      ".3gp .apng .avi .avif .bmp .emf .eps .exr .flv .gif .heic .heif .ico .jfif .jp2 .jpe .jpeg "
      ".jpg .jxl .m4v .mkv .mov .mp4 .mpeg .mpg .ogv .pam .pbm .pcx .pdf .pgm .png .pnm .ppm .ps "
      ".psd .qoi .svg .svgz .tga .tif .tiff .webm .webp .wmv .xbm .xpm";
  std::string ending = ending_of(path);
  return has_word(kEndings, ending) ? ending : "";
}

void refuse_data_ending(const std::string& path) {
  constexpr std::string_view kEndings =
      ".7z .arrow .avro .bz2 .docx .feather .h5 .hdf .hdf5 .lz4 .nc .npz .ods .orc .parquet "
      ".pickle .pkl .pptx .rar .safetensors .sqlite .sqlite3 .tar .tgz .xls .xlsb .xlsm .xlsx .xz "
      ".zarr .zip .zst";
  if (ending_of(path) == ".npy")
    throw Error("only run and reverse write arrays; write .csv or .json", {path});
  if (const std::string ending = ending_of(path); has_word(kEndings, ending))
    throw Error(formatted("life does not write {} files; write .csv or .json, which other tools "
                          "can convert, and add .gz to compress it",
                          ending),
                {path});
}

Format format_to_write(const std::string& path) {
  const auto format = format_for_path(path);
  // MCell is only read, so its names mean text.
  if (format == Format::mcell) return Format::text;
  if (format) return *format;
  refuse_data_ending(path);
  const std::string ending = picture_ending(path);
  if (ending.empty()) return Format::text;
  throw Error(
      formatted("life does not write {} files; 'life run' draws .png, .gif and .svg, which other "
                "tools can convert",
                ending),
      {path});
}

}  // namespace life
