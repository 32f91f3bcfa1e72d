#include "formats/json/json_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/graphemes.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/cell_list.hpp"
#include "formats/drawing/grid_rows.hpp"
#include "formats/facts.hpp"
#include "formats/rle/rle_data.hpp"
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

constexpr std::array<std::string_view, 15> kFrameKeys{
    "generation", "population", "topology", "origin", "rule",   "rows", "cells", "schema",
    "size",       "bbox",       "hash",     "seed",   "period", "view", "rle"};

bool is_matrix(const JsonField& field) {
  return field.is_array && !field.matrix.fault && field.matrix.cells.size().width > 0;
}

bool is_list(const JsonField& field) { return field.is_array && !field.list.fault; }

/// The key of the only matrix or list of cells, unless the value has its cells as our frames do.
std::optional<std::string> foreign_key(const JsonValue& value) {
  const auto field = [&](const char* key) {
    return value.has(key) ? &value.fields.find(key)->second : nullptr;
  };
  const JsonField* const rows = field("rows");
  const JsonField* const cells = field("cells");
  if (field("") != nullptr) return "";
  if (value.has("schema") || value.has("rle") || (rows != nullptr && rows->is_array))
    return std::nullopt;
  if (cells != nullptr && cells->is_array)
    return is_list(*cells) || !is_matrix(*cells) ? std::nullopt
                                                 : std::optional<std::string>("cells");
  std::vector<std::string_view> keys;
  for (const auto& [key, candidate] : value.fields) {
    const bool is_figures =
        has_word("size bbox view origin shape dimensions birth born survive survival", key);
    if (!is_figures && !candidate.values.empty() && (is_matrix(candidate) || is_list(candidate)))
      keys.push_back(key);
  }
  if (keys.size() > 1 && !value.has("hash"))
    throw Error(
        formatted(
            R"(any of the keys {} could hold the cells; keep one, or call it "rows" or "cells")",
            one_of(keys)),
        value.place);
  if (keys.size() == 1 && !value.has("hash")) return std::string(keys[0]);
  // A list of cells may be empty.
  const auto empty =
      std::ranges::find_if(value.fields, [](const auto& entry) { return is_list(entry.second); });
  return empty == value.fields.end() || value.has("population") || value.has("hash")
             ? std::nullopt
             : std::optional(empty->first);
}

/// The number under another program's key such as `gen` or `step`, which is then removed.
std::optional<Integer> take_label(JsonValue& value) {
  if (value.has("schema") || value.has("generation")) return std::nullopt;
  for (auto field = value.fields.begin(); field != value.fields.end(); ++field) {
    const Values& values = field->second.values;
    if (!has_word("gen step tick turn iteration", to_lower(field->first)) ||
        field->second.is_array || values.size() != 1 || bare_numbers(values[0]).size() != 1)
      continue;
    const Integer number = bare_numbers(values[0])[0];
    value.fields.erase(field);
    return number;
  }
  return std::nullopt;
}

/// Other programs state the board under keys of their own. Those that are read here are removed.
Facts take_facts(JsonValue& value, const std::optional<std::string>& cells_key,
                 const ParseContext& context) {
  Facts facts;
  if (value.has("schema")) return facts;
  std::erase_if(value.fields, [&](const auto& entry) {
    const auto& [key, field] = entry;
    const bool is_ours = std::ranges::count(kFrameKeys, key) > 0 &&
                         (field.is_array || (key != "rows" && key != "size"));
    if (is_ours || key == cells_key || field.values.empty() || field.values.size() > 2)
      return false;
    if (field.values[0] == "{...}") return true;  // its keys come on their own
    const std::string name = key.substr(key.rfind('.') + 1);
    const std::string line = formatted("{}: {} {}", name, field.values[0],
                                       field.values.size() > 1 ? field.values[1] : "");
    const bool is_text =
        has_word("name title label description comment comments author", to_lower(name));
    return (!is_text && facts.read_line(line, field.place, context)) ||
           has_word("wrap edges rules", name);
  });
  return facts;
}

/// The board of a flat list of cells, if the object states it.
std::optional<Size> flat_size(const JsonValue& value) {
  const auto side = [&](std::initializer_list<const char*> keys) -> std::int64_t {
    for (const char* key : keys) {
      const auto field = value.fields.find(key);
      if (field != value.fields.end() && !field->second.is_array &&
          field->second.values.size() == 1 && bare_numbers(field->second.values[0]).size() == 1)
        return bare_numbers(field->second.values[0])[0];
    }
    return 0;
  };
  const Size size{side({"width", "cols", "columns"}), side({"height", "rows"})};
  return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

std::optional<JsonCellObject> as_cell_object(const JsonValue& value) {
  JsonCellObject cell;
  for (const auto& [key, field] : value.fields) {
    if (field.is_array || key == "rle" || key == "schema" || key == "hash" || key == "population")
      return std::nullopt;
    cell.set(key, field.is_null() ? "null" : field.values[0]);
  }
  return cell.x && cell.y ? std::optional(cell) : std::nullopt;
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

/// A misspelt key must not silently leave the default in force.
void refuse_misspelt_keys(const JsonValue& value, const std::optional<std::string>& cells_key) {
  for (const auto& [key, field] : value.fields) {
    if (std::ranges::count(kFrameKeys, key) > 0 || key == cells_key ||
        key.find('.') != std::string::npos)
      continue;
    const std::string_view meant = nearest(
        key,
        std::span(kFrameKeys).first(cells_key ? 5 : 7));  // those whose absence changes the run
    // Another program has keys of its own, so only a near miss counts there.
    if (cells_key && (meant.empty() || key.size() + 1 < meant.size() ||
                      key.size() > meant.size() + 1 || key[0] != meant[0]))
      continue;
    if (meant.empty() || value.fields.contains(meant)) continue;
    throw Error(formatted("the key {} is unknown; did you mean \"{}\"?", quote(key), meant),
                field.place);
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
  record.extent = Box{0, 0, extent.width, extent.height};
  record.is_board = true;
}

}  // namespace

Evidence detect_json(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return Evidence::none;
  const std::string_view rest = trim(line.substr(1));
  const bool is_object = line[0] == '{' ? rest.empty() || rest[0] == '"' || rest[0] == '}'
                                        : rest.starts_with("{\"") || rest == "{";
  return is_object ? Evidence::opens_file : Evidence::none;
}

Evidence recognise_json(Opening lines) {
  if (lines.empty() || !lines[0].starts_with('[')) return Evidence::none;
  const std::string_view second = trim(std::string_view(lines[0]).substr(1));
  if (!second.empty() && std::string_view("\"[]{").find(second[0]) == std::string_view::npos)
    return Evidence::none;
  for (const std::string& line : lines) {
    if (line.find('{') != std::string::npos) break;
    // A caption, or something that only Python or numpy would print, outside any string.
    bool in_string = false;
    char last = ',';
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      in_string = in_string != (c == '"');
      if (in_string || is_blank(c)) continue;
      const bool lacks_comma = i > 0 && is_blank(line[i - 1]) &&
                               std::string_view(",[").find(last) == std::string_view::npos &&
                               c != ']' && c != ',' && last != ']';
      const bool is_foreign =
          std::string_view("0123456789[],.+-\"truefalsnE").find(c) == std::string_view::npos ||
          (last == '.' && !is_digit(c)) || (c == '-' && last == '-');
      if (lacks_comma || is_foreign) return Evidence::none;
      last = c;
    }
  }
  // Python prints a row a line in the same way.
  const bool is_row = second.starts_with('"') && lines.size() > 1 && lines[0].ends_with(']') &&
                      second.find('"', 1) <= 4;
  return is_row && graphemes_of(second.substr(1, second.find('"', 1) - 1)).size() == 1
             ? Evidence::none
             : Evidence::opens_file;
}

bool opens_with_json_object(LineReader& lines) {
  lines.hold();
  auto line = lines.next_filled();
  if (line == "[") line = lines.next_filled();
  const bool is_object = line && line != "{}" && detect_json(*line) != Evidence::none;
  lines.rewind();
  return is_object;
}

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
  record.extent = Box{0, 0, size.width, size.height};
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
    if (record.extent)
      row_size = Size{record.extent->width.get_si(), record.extent->height.get_si()};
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
