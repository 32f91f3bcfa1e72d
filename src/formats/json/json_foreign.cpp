#include "formats/json/json_foreign.hpp"

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {
namespace {

constexpr std::array<std::string_view, 15> kFrameKeys{
    "generation", "population", "topology", "origin", "rule",   "rows", "cells", "schema",
    "size",       "bbox",       "hash",     "seed",   "period", "view", "rle"};

bool is_matrix(const JsonField& field) {
  return field.is_array && !field.matrix.fault && field.matrix.cells.size().width > 0;
}

}  // namespace

bool is_list(const JsonField& field) { return field.is_array && !field.list.fault; }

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

std::optional<Integer> take_label(JsonValue& value) {
  if (value.has("schema") || value.has("generation")) return std::nullopt;
  for (auto field = value.fields.begin(); field != value.fields.end(); ++field) {
    const std::vector<std::string>& values = field->second.values;
    if (!has_word("gen step tick turn iteration", to_lower(field->first)) ||
        field->second.is_array || values.size() != 1 || bare_numbers(values[0]).size() != 1)
      continue;
    const Integer number = bare_numbers(values[0])[0];
    value.fields.erase(field);
    return number;
  }
  return std::nullopt;
}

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

}  // namespace life
