#pragma once

#include <span>

#include "formats/drawing/line_sorter.hpp"
#include "formats/parse_context.hpp"

namespace life {

/// From the first row of a frame to its last, with any lines between them.
using Rows = std::span<const DrawnLine>;

/// Fills in the record's pattern, extent and grid.
void read_grid_rows(Rows rows, RowStyle style, const Glyphs& glyphs, const ParseContext& context,
                    Record& record);

/// For a board whose cells all came in one row. Throws unless they make a board of `size`.
void fold_flat_row(Record& record, const std::optional<Size>& size);
/// Rows of two digits could as well be a list of cells, unless one comes twice.
void warn_if_like_cell_list(const Record& record, const ParseContext& context);

}  // namespace life
