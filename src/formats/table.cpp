#include "formats/table.hpp"

#include <array>

#include "formats/apgcode.hpp"
#include "formats/csv.hpp"
#include "formats/drawing/drawing_reader.hpp"
#include "formats/drawing/drawing_writer.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/life10x.hpp"
#include "formats/macrocell.hpp"
#include "formats/rle/rle.hpp"
#include "formats/text_frame.hpp"

namespace life {
namespace {

template <auto Read>
FormatReader by_function() {
  return Read;
}

/// For a reader that remembers something from one record to the next.
template <class Reader>
FormatReader by_object() {
  return [reader = std::make_shared<Reader>()](const ParseContext& context) {
    return reader->next(context);
  };
}

using enum FormatSpec::Holds;
constexpr unsigned kWholeFrames = kCells | kRule | kManyFrames;

// In the order of `Format`.
// clang-format off
constexpr auto kFormats = std::to_array<FormatSpec>({
  // format           name       other names     holds                                        glyphs  detect             reader                        write             draw
  {Format::text,      "text",    "txt",          kWholeFrames | kFiguresAlone | kAnyGlyphs,   "*·",   detect_text_frame, by_function<read_text_frame>, write_text_frame},
  {Format::grid,      "grid",    "",             kCells | kManyFrames | kAnyGlyphs,           "*·",   nullptr,           by_object<DrawingReader>,     write_grid},
  {Format::json,      "json",    "jsonl ndjson", kWholeFrames | kFiguresAlone | kCellStyles,  "*.",   detect_json,       by_object<JsonReader>,        write_json_frame},
  {Format::csv,       "csv",     "",             kManyFrames | kFiguresAlone,                 "",     detect_csv,        by_object<CsvReader>,         write_csv_frame},
  {Format::rle,       "rle",     "",             kWholeFrames,                                "",     detect_rle,        by_function<read_rle>,        write_rle},
  {Format::cells,     "cells",   "plaintext",    kCells,                                      "O.",   nullptr,           by_object<DrawingReader>,     write_plaintext},
  {Format::life105,   "life105", "",             kWholeFrames,                                "",     detect_life105,    by_function<read_life10x>},
  {Format::life106,   "life106", "lif life",     kWholeFrames,                                "",     detect_life106,    by_function<read_life10x>,    write_life106},
  {Format::macrocell, "mc",      "macrocell",    kWholeFrames,                                "",     detect_macrocell,  by_function<read_macrocell>,  write_macrocell},
  {Format::apgcode,   "apgcode", "",             kCells | kManyFrames,                        "",     detect_apgcode,    by_function<read_apgcode>},
  {Format::png,       "png",     "",             0,                                           "",     nullptr,           nullptr,                      nullptr,          draw_png},
  {Format::gif,       "gif",     "",             kManyFrames,                                 "",     nullptr,           nullptr,                      nullptr,          draw_gif},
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
