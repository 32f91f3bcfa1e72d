#pragma once

#include "formats/json/json_values.hpp"
#include "formats/parse_context.hpp"

namespace life {

[[nodiscard]] Evidence detect_json(std::string_view line);
/// For a bare array, which other languages print in nearly the same way.
[[nodiscard]] Evidence recognise_json(Opening lines);
/// Looks ahead without taking anything.
[[nodiscard]] bool opens_with_json_object(LineReader& lines);

/// Reads our own JSON frames, and the matrices and lists of cells that other programs write.
class JsonReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  /// Each of these objects is one cell, up to the end of their array.
  void read_cell_objects(JsonValue first, const ParseContext& context, Record& record);
  void read_foreign_cells(JsonValue& value, const std::string& key, const ParseContext& context,
                          Record& record);
  void read_list(JsonCellList& list, bool needs_note, const ParseContext& context, Record& record);

  JsonValues values_;
  bool has_begun_ = false;
  bool holds_lists_ = false;  // so a later [[0,1]] is a list too
};

}  // namespace life
