#pragma once

#include "formats/parse_context.hpp"

// dblife is plaintext in which a count may stand before a cell, as in `23.O15.3O`.
namespace life {

[[nodiscard]] Evidence recognise_dblife(Opening lines);
[[nodiscard]] std::optional<Record> read_dblife(const ParseContext& context);

}  // namespace life
