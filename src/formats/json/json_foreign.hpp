#pragma once

#include <optional>
#include <string>

#include "formats/facts.hpp"
#include "formats/json/json_values.hpp"

// Finding cells and facts in the JSON of other programs, whose keys are their own.
namespace life {

[[nodiscard]] bool is_list(const JsonField& field);
/// The key of the only matrix or list of cells, unless the value has its cells as our frames do.
[[nodiscard]] std::optional<std::string> foreign_key(const JsonValue& value);
/// The number under another program's key such as `gen` or `step`, which is then removed.
[[nodiscard]] std::optional<Integer> take_label(JsonValue& value);
/// Other programs state the board under keys of their own. Those that are read here are removed.
[[nodiscard]] Facts take_facts(JsonValue& value, const std::optional<std::string>& cells_key,
                               const ParseContext& context);
/// The board of a flat list of cells, if the object states it.
[[nodiscard]] std::optional<Size> flat_size(const JsonValue& value);
[[nodiscard]] std::optional<JsonCellObject> as_cell_object(const JsonValue& value);
/// A misspelt key must not silently leave the default in force.
void refuse_misspelt_keys(const JsonValue& value, const std::optional<std::string>& cells_key);

}  // namespace life
