#include "formats/json/json_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/cell_list.hpp"
#include "formats/drawing/grid_rows.hpp"
#include "formats/facts.hpp"
#include "formats/json/json_foreign.hpp"
#include "formats/rle/rle_data.hpp"
#include "pattern/boxes.hpp"
#include "pattern/rows.hpp"
#include "pattern/transforms.hpp"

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

Pattern decode_rle_text(std::string_view text, unsigned states) {
  RuleField rule;
  rule.states = states;
  RleDecoder decoder(rule);
  for (std::string_view line : split(text, '\n', text.size() + 1)) {
    decoder.decode(line);
    if (!trim(line).empty()) throw Error("text follows the final !; remove it");
  }
  if (!decoder.ended()) throw Error("the RLE has no final !; it may be cut short");
  return decoder.take();
}

void read_cells(JsonValue& value, unsigned states, Record& record) {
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
  } else if (auto cells = value.get(
                 "rle", [&](std::string_view text) { return decode_rle_text(text, states); })) {
    record.cell_style = CellStyle::rle;
    record.pattern = cells->moved(origin);
  } else if (record.summary.population || record.summary.hash) {
    record.cell_style = CellStyle::none;
  } else {
    throw Error(
        R"(this JSON is not a frame; a frame has "rows", "cells" or "rle", or one matrix or list of cells under any key)",
        value.place);
  }
}

/// Returns the number of states, which decides how the arrays are read.
unsigned read_rule(JsonValue& value, const ParseContext& context, Record& record) {
  record.rule = value.get("rule", [&](std::string_view text) { return context.rules.find(text); });
  const unsigned states = context.states_for(record.rule);
  if (states == 2) return states;
  if (value.has("schema")) record.states = value.get("states", parse_natural);
  record.require_stated_states();
  for (auto& [key, field] : value.fields) field.use_states(states);
  return states;
}

/// `row_size` is that of the matrix, if the cells came as one.
void read_board(const JsonValue& value, const std::optional<Size>& row_size, Record& record) {
  const auto size = value.get_array("size", 2, to_size);
  const auto topology = value.get("topology", [&](std::string_view name) {
    return named_topology(name, size ? size : row_size);
  });
  const bool whole_rows = row_size && !record.view;
  if (size && ((whole_rows && row_size != *size) || (topology && topology->size() != *size))) {
    throw Error(R"("size" does not match the rows or the topology; mend one of them)", value.place);
  }
  if (topology) return set_board(record, *topology);
  if (!size && !whole_rows) return;
  const Size extent = size ? *size : *row_size;
  if (extent.width < 1 || extent.height < 1)
    throw Error("the grid has no cells; give at least one row and column", value.place);
  record.extent = box_of(extent);
  record.is_board = true;
}

}  // namespace

void JsonReader::read_list(JsonCellList& list, bool needs_note, const ParseContext& context,
                           Record& record) {
  record.cell_style = CellStyle::list;
  record.pattern = list.take();
  record.has_true_positions = true;
  if (context.options.format == Format::rowcol && !list.names_axes())
    record.pattern = transposed(record.pattern);
  if (!std::exchange(holds_lists_, true) && needs_note && !list.names_axes() &&
      !context.options.format)
    note_order_of_axes(record.place, context);
}

void JsonReader::read_cell_objects(JsonValue first, const ParseContext& context, Record& record) {
  JsonCellList list;
  for (std::optional<JsonValue> value = std::move(first); value;) {
    if (const Fault fault = list.add(as_cell_object(*value).value_or(JsonCellObject{})))
      throw Error(*fault, value->place);
    value = values_.is_at_end_of_list() ? std::nullopt
                                        : values_.next(context.lines, [](std::string_view) {});
  }
  read_list(list, false, context, record);
}

void JsonReader::read_foreign_cells(JsonValue& value, const std::string& key,
                                    const ParseContext& context, Record& record) {
  JsonField& field = value.array(key);
  const bool wants_list =
      context.options.format == Format::coords || context.options.format == Format::rowcol;
  const bool is_named_list =
      has_word("live alive living live_cells livecells alive_cells coords coordinates points",
               to_lower(key));
  const bool is_empty_list = field.values.empty() && !key.empty();
  if (wants_list || (is_list(field) && context.options.format != Format::matrix &&
                     (holds_lists_ || is_named_list || is_empty_list || field.matrix.fault)))
    return read_list(field.list.or_throw(), true, context, record);
  const bool is_flat = field.matrix.or_throw().is_flat();
  const Size size = field.matrix.cells.size();
  record.pattern = field.matrix.cells.take({});
  record.extent = box_of(size);
  record.is_board = true;
  if (is_flat) return;
  if (size.width < 1)
    throw Error("the grid has no cells; give at least one row and column", value.place);
  if (is_list(field)) warn_if_like_cell_list(record, context);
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
  record.is_in_series = std::exchange(has_begun_, true) && !value->has("generation");
  if (as_cell_object(*value)) {
    read_cell_objects(std::move(*value), context, record);
    return record;
  }
  const unsigned states = read_rule(*value, context, record);
  const std::optional<std::string> key = foreign_key(*value);
  const std::optional<Size> stated_size = flat_size(*value);
  record.label = take_label(*value);
  Facts facts = take_facts(*value, key, context);
  refuse_misspelt_keys(*value, key);
  record.generation = value->get("generation", parse_natural);
  record.seed = value->get("seed", parse_seed);
  if (value->has("schema"))
    record.input =
        value->get("input", [](std::string_view text) { return std::string(text); }).value_or("");
  record.period = value->get("period", parse_natural);
  record.view = value->get_array("view", 4, to_box);
  record.summary.population = value->get("population", parse_natural);
  record.summary.hash = value->get("hash", parse_hash);
  if (value->fields.contains("bbox"))
    record.summary.bounds.emplace(value->get_array("bbox", 4, to_box));
  std::optional<Size> row_size;
  if (key) {
    read_foreign_cells(*value, *key, context, record);
    if (record.extent && value->array(*key).matrix.cells.is_flat())
      fold_flat_row(record, stated_size ? stated_size : context.frame_size());
    if (record.extent) row_size = size_of(*record.extent);
  } else {
    if (record.generation) record.last_line = value->last_line;
    if (value->has("rows")) row_size = value->array("rows").matrix.cells.size();
    // Alone, our own key for pairs is centred on a board like any other cropped picture.
    const bool is_in_trace = context.blocks == Blocks::frames &&
                             (record.is_in_series || holds_lists_ || !values_.is_at_end());
    const bool is_plain_list = value->has("cells") && !value->has("schema") &&
                               !value->has("rows") && !value->has("rle") && !value->has("origin");
    if (is_plain_list &&
        (is_in_trace || context.options.format == Format::rowcol || context.options.frame_size ||
         value->array("cells").list.cells.names_axes())) {
      read_list(value->array("cells").list.or_throw(), false, context, record);
    } else {
      read_cells(*value, states, record);
    }
  }
  read_board(*value, row_size, record);
  const bool had_extent = record.extent.has_value();
  facts.apply(record, context);
  record.has_true_positions = record.has_true_positions || (record.extent && !had_extent);
  return record;
}

}  // namespace life
