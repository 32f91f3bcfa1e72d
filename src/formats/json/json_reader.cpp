#include "formats/json/json_reader.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/rle/rle_data.hpp"
#include "pattern/rows.hpp"

namespace life {
namespace {

using Values = std::vector<std::string>;

Box to_box(const Values& values) {
  return {parse_integer(values[0]), parse_integer(values[1]), parse_natural(values[2]),
          parse_natural(values[3])};
}

Size to_size(const Values& values) {
  return {parse_coordinate(values[0]), parse_coordinate(values[1])};
}

BitRows decode_rle_text(std::string_view text) {
  RleDecoder decoder({});
  for (std::string_view line : split(text, '\n', text.size() + 1)) {
    decoder.decode(line);
    if (!trim(line).empty()) throw Error("text follows the final !; remove it");
  }
  if (!decoder.ended()) throw Error("the RLE has no final !; it may be cut short");
  return decoder.take();
}

void read_cells(JsonValue& value, Record& record) {
  const Point origin =
      value
          .get_array("origin", 2,
                     [](const Values& values) {
                       return Point{parse_integer(values[0]), parse_integer(values[1])};
                     })
          .value_or(Point{});
  const int ways =
      (value.has("rows") ? 1 : 0) + (value.has("cells") ? 1 : 0) + (value.has("rle") ? 1 : 0);
  if (ways > 1)
    throw Error(R"(the frame has more than one of "rows", "cells" and "rle"; keep one)",
                value.place);
  if (value.has("rows")) {
    record.pattern = value.array("rows").matrix.or_throw().take(origin);
  } else if (value.has("cells")) {
    if (origin != Point{})
      throw Error(R"("cells" are absolute, so "origin" has no meaning; remove it)", value.place);
    record.cell_style = CellStyle::list;
    record.pattern = value.array("cells").list.or_throw().take();
  } else if (auto cells = value.get("rle", decode_rle_text)) {
    record.cell_style = CellStyle::rle;
    record.pattern = pattern_of(std::move(*cells), origin);
  } else if (record.summary.population || record.summary.hash) {
    record.cell_style = CellStyle::none;
  } else {
    throw Error(R"(this JSON is not a frame; a frame has "rows", "cells" or "rle")", value.place);
  }
}

/// A misspelt key must not silently leave the default in force.
void refuse_misspelt_keys(const JsonValue& value) {
  constexpr std::array<std::string_view, 15> kKeys{
      "generation", "population", "topology", "origin", "rule",   "rows", "cells", "schema",
      "size",       "bbox",       "hash",     "seed",   "period", "view", "rle"};
  for (const auto& [key, field] : value.fields) {
    if (std::ranges::count(kKeys, key) > 0) continue;
    const std::string_view meant =
        nearest(key, std::span(kKeys).first(7));  // those whose absence changes the run
    if (meant.empty() || value.fields.contains(meant)) continue;
    throw Error(formatted("the key {} is unknown; did you mean \"{}\"?", quote(key), meant),
                field.place);
  }
}

void read_board(JsonValue& value, Record& record) {
  const Size row_size = value.has("rows") ? value.array("rows").matrix.cells.size() : Size{};
  const auto size = value.get_array("size", 2, to_size);
  const auto topology = value.get("topology", [&](std::string_view name) {
    return named_topology(name, size || !value.has("rows") ? size : row_size);
  });
  const bool whole_rows = value.has("rows") && !record.view;
  if (size && ((whole_rows && row_size != *size) || (topology && topology->size() != *size))) {
    throw Error(R"("size" does not match the rows or the topology; mend one of them)", value.place);
  }
  if (topology) return set_board(record, *topology);
  if (!size && !whole_rows) return;
  const Size extent = size.value_or(row_size);
  if (extent.width < 1 || extent.height < 1)
    throw Error("the grid has no cells; give at least one row and column", value.place);
  record.extent = Box{0, 0, extent.width, extent.height};
  record.is_board = true;
}

}  // namespace

Evidence detect_json(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return Evidence::none;
  const std::string_view rest = trim(line.substr(1));
  return rest.empty() || std::string_view("\"[]{}").find(rest[0]) != std::string_view::npos
             ? Evidence::opens_file
             : Evidence::none;
}

std::optional<Record> JsonReader::next(const ParseContext& context) {
  Record record = context.new_record(Format::json);
  auto value = values_.next(context.lines, [&](std::string_view line) {
    record.add_any_comment(line, context.lines.place());
  });
  if (!value) {
    if (record.claims.empty()) return std::nullopt;
    throw Error("this claim has no frame after it; move it above the frame",
                record.claims[0].place);
  }
  record.place = value->place;
  if (value->get("schema", parse_natural).value_or(1) != 1) {
    throw Error("this frame's schema is not 1; it needs a newer version of life", record.place);
  }
  refuse_misspelt_keys(*value);
  record.generation = value->get("generation", parse_natural);
  record.rule = value->get("rule", Rule::parse);
  record.seed = value->get("seed", parse_seed);
  record.period = value->get("period", parse_natural);
  record.view = value->get_array("view", 4, to_box);
  record.summary.population = value->get("population", parse_natural);
  record.summary.hash = value->get("hash", parse_hash);
  if (value->fields.contains("bbox"))
    record.summary.bounds.emplace(value->get_array("bbox", 4, to_box));
  if (record.generation) record.last_line = value->last_line;
  read_cells(*value, record);
  read_board(*value, record);
  return record;
}

}  // namespace life
