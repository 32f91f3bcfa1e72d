#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "life/error.hpp"
#include "pattern/bit_rows.hpp"

// The only part of the library that knows the JSON parser. It streams cells straight into bits, so
// a large frame never becomes a document.
namespace life {

/// A key's value: a scalar, an array of scalars, or null. Numbers are kept as their text.
struct JsonField {
  std::vector<std::string> values;
  bool is_array = false;
  std::size_t offset = 0;  ///< in the text, just after the key

  [[nodiscard]] bool is_null() const noexcept { return values.empty() && !is_array; }
};

/// One JSON object, or one bare matrix, which reads as an object with nothing but `rows`.
struct JsonFields {
  std::map<std::string, JsonField, std::less<>> fields;
  BitRows rows;
  Size row_size;
  std::vector<Cell> cells;
  Point cell_origin;  ///< what `cells` count from
};

/// Turns an offset in the text into a place in the file.
using PlaceFinder = std::function<Place(std::size_t)>;

[[nodiscard]] JsonFields parse_json_fields(std::string_view text, const PlaceFinder& place_at);

}  // namespace life
