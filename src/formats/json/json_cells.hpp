#pragma once

#include "formats/drawing/dialect.hpp"
#include "formats/json/json_tree.hpp"

namespace life {

inline constexpr std::string_view kNoPosition =
    R"(an item among the cells has no "x" and "y"; give rows, pairs, or objects with both)";

/// Whether the object is one cell, such as `{"x": 3, "y": 4}`, or has positions for its keys, as
/// `{"4": [12, 13]}` and `{"3,4": true}` do.
[[nodiscard]] bool names_cells(const JsonNode& object);
/// For such an object.
void add_named_cells(const JsonNode& object, const ParseContext& context, Assembler& assembler);

/// The cells of an array, or of a string of several lines, as the parsers of drawings and lists
/// find them. `dialect` is tried first, and becomes the one that was used. Throws `Error`.
[[nodiscard]] Record read_json_cells(const JsonNode& node, const ParseContext& context,
                                     std::optional<Dialect>& dialect);

}  // namespace life
