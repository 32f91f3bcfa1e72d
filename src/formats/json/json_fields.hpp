#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_cells.hpp"
#include "formats/json/json_text.hpp"

namespace life {

/// An array taken as cells in one way, or why it cannot be.
template <class Cells>
struct JsonReading {
  Cells cells;
  std::optional<Error> fault;

  [[nodiscard]] Cells& or_throw() { return fault ? throw Error(*fault) : cells; }
};

/// A key's value. Scalars are kept as their text.
struct JsonField {
  Place place;                      ///< just after the key
  std::vector<std::string> values;  ///< the scalar, or the first few items of an array
  bool is_array = false;
  JsonReading<JsonMatrix> matrix;
  JsonReading<JsonCellList> list;
  // For a rule with more states.
  JsonStateRows state_rows;
  std::optional<JsonReading<JsonCellList>> triples;  ///< only under "cells"

  [[nodiscard]] bool is_null() const noexcept { return values.empty() && !is_array; }
  /// Puts the readings with states in place of the others, where the array has their shape.
  void use_states(unsigned states);
};

using JsonFields = std::map<std::string, JsonField, std::less<>>;

/// Reads one object, or one bare array, which reads as the value of an empty key. The keys of an
/// object inside it come as `outer.inner`.
[[nodiscard]] JsonFields parse_json_fields(JsonText& text);

}  // namespace life
