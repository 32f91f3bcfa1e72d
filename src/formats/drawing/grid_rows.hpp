#pragma once

#include <span>

#include "formats/drawing/sheet.hpp"
#include "formats/parse_context.hpp"

// From the rows of a drawing to its cells. `rows` runs from the first row to the last, with any
// blank lines between them. Each fills in the record's pattern, extent and grid.
namespace life {

using Rows = std::span<const Sheet::Line>;

/// Equal rows of two glyphs, perhaps with separators.
void read_board_rows(const Sheet& sheet, Rows rows, const Palette& palette, Record& record);
/// Rows with no dead glyph: dead cells are spaces or empty fields, or there are none.
void read_open_rows(const Sheet& sheet, Rows rows, char32_t live, const ParseContext& context,
                    Record& record);
/// Plaintext: rows may be ragged, and an empty line is an empty row.
void read_plaintext_rows(const Sheet& sheet, Rows rows, const ParseContext& context,
                         Record& record);

}  // namespace life
