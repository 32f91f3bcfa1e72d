#pragma once

#include <functional>
#include <string_view>

#include "pattern/rows.hpp"

// Rows as bytes, for checkpoints and for messages between machines. Each span is its row, its first
// column and its length, and then its words, all as 64-bit little-endian numbers.
namespace life {

void write_row_bytes(const BitRows& rows, const std::function<void(std::string_view)>& sink);
/// Appends to `rows`. False if the bytes are malformed or out of order.
[[nodiscard]] bool read_row_bytes(std::string_view bytes, BitRows& rows);

/// For cells that lie below all that `rows` holds.
void append_cells(const Pattern& cells, BitRows& rows);

}  // namespace life
