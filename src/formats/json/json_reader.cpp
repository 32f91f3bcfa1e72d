// Reads our own JSON frames, and the objects in which other programs keep theirs.
#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "formats/json/json_cells.hpp"
#include "formats/json/json_facts.hpp"
#include "formats/rle/rle_data.hpp"
#include "pattern/boxes.hpp"

namespace life {
namespace {

using Values = JsonNode::Values;

Box to_box(const Values& values) {
  return {parse_integer(values[0]), parse_integer(values[1]), parse_natural(values[2]),
          parse_natural(values[3])};
}

Pattern decode_rle_text(std::string_view text, unsigned states) {
  RleDecoder decoder({.states = states});
  for (std::string_view line : split(text, '\n', text.size() + 1)) {
    decoder.decode(line);
    if (!trim(line).empty()) throw Error("text follows the final !; remove it");
  }
  if (!decoder.ended()) throw Error("the RLE has no final !; it may be cut short");
  return decoder.take();
}

/// Those of our own keys that need no cells.
void read_figures(const JsonNode& object, Record& record) {
  record.generation = object.get("generation", parse_natural);
  record.seed = object.get("seed", parse_seed);
  record.period = object.get("period", parse_natural);
  record.view = object.get_array("view", 4, to_box);
  record.summary.population = object.get("population", parse_natural);
  record.summary.hash = object.get("hash", parse_hash);
  if (std::ranges::count(object.children, "bbox", &JsonNode::key) > 0)
    record.summary.bounds.emplace(object.get_array("bbox", 4, to_box));
  if (object.find("schema") == nullptr) return;
  record.input =
      object.get("input", [](std::string_view text) { return std::string(text); }).value_or("");
  if (const JsonNode* const density = object.find("density");
      density != nullptr && has_only(density->text, "0123456789.") && !density->text.empty())
    record.density = object.get("density", parse_decimal);
  if (record.rule && record.rule->states() > 2) record.states = object.get("states", parse_natural);
  record.require_stated_states();
}

/// The record has its cells, and an extent if they came as rows.
void read_board(const JsonNode& object, Record& record) {
  const std::optional<Size> row_size = record.size();
  const auto to_size = [](const Values& values) {
    return Size{parse_coordinate(values[0]), parse_coordinate(values[1])};
  };
  const JsonNode* const stated = object.find("size");
  const auto size = stated != nullptr && (stated->is_array() || object.find("schema") != nullptr)
                        ? object.get_array("size", 2, to_size)
                        : std::nullopt;
  const auto topology = object.get("topology", [&](std::string_view name) {
    return named_topology(name, size ? size : row_size);
  });
  const std::optional<Size> extent = size || record.view ? size : row_size;
  if (size &&
      ((row_size && !record.view && row_size != size) || (topology && topology->size() != *size)))
    throw Error(R"("size" does not match the rows or the topology; fix one of them)", record.place);
  record.is_board = extent && !topology;
  record.extent = record.is_board ? std::optional(box_of(*extent)) : std::nullopt;
  if (topology) set_board(record, *topology);
  if (record.is_board && (extent->width < 1 || extent->height < 1))
    throw Error("the grid has no cells; give at least one row and column", record.place);
}

/// Whether the items of an array are frames, rather than rows or cells.
bool holds_frames(const JsonNode* node) {
  if (!node->is_array() || node->children.empty() || node->items > 0) return false;
  const JsonNode& item = *std::ranges::max_element(node->children, {}, [](const JsonNode& child) {
    return child.items + child.children.size();
  });
  const auto is_state = [](const JsonNode& member) {
    return field_named(member.key) == ListField::state;
  };
  // Cells that say whether they are alive make a matrix, and others a list for each frame.
  return item.is_object()
             ? !names_cells(item)
             : item.children.empty() || std::ranges::none_of(item.children[0].children, is_state);
}

/// What the key of some cells says of their form.
std::optional<Format> format_under(const JsonNode& node) {
  const auto is_list = [](const std::string& word) {
    return has_word("cells live alive living livecells coords coordinates points", word);
  };
  if (node.key == "rows") return Format::matrix;
  const bool has_pairs = split(node.first_item(), ',', 3).size() == 2;
  return has_pairs && std::ranges::any_of(words_of_name(node.key, ""), is_list) ? Format::coords
                                                                                : Format::json;
}

class JsonReader {
 public:
  explicit JsonReader(Assembler& assembler) : assembler_(assembler) {}

  bool parse_more() {
    auto value = values_.next([&](std::string_view line) {
      notes_.add_comment_line(trim(line), context_.lines.place());
    });
    if (!value && !notes_.claims.empty())
      throw Error("this claim has no frame after it; move it above the frame",
                  notes_.claims[0].place);
    if (!value) return false;
    last_line_ = values_.last_line();
    // An array of cells that have no positions is a row, and those that follow are the others.
    if (JsonNode rows{JsonNode::Kind::array, "", value->place};
        value->is_array() && !value->children.empty() && !names_cells(value->children[0])) {
      for (rows.children.push_back(std::move(*value)); values_.peek().starts_with('[');)
        rows.children.push_back(values_.next({}).value());
      value = std::move(rows);
    }
    if (!names_cells(*value)) {
      if (assembler_.has_open_list()) throw Error(std::string(kNoPosition), value->place);
      add_value(*value, heading_.value_or(Facts()));
      return true;
    }
    // The objects of one array, or single cells on lines of their own, are one list.
    if (!std::exchange(has_begun_, true)) assembler_.add_facts(heading_.value_or(Facts()));
    add_named_cells(*value, context_, assembler_);
    if (values_.peek().starts_with(']') || values_.peek().empty() ||
        (!values_.is_in_array() && std::ranges::none_of(value->children[0].key, is_letter)))
      assembler_.close_list();
    return true;
  }

 private:
  const JsonNode* find_cells(const JsonNode& object, std::span<const JsonNode* const> holders,
                             const ReadOptions& options) {
    std::vector<const JsonNode*> found;
    for (const char* const key : {"rows", "cells", "rle"}) {
      const JsonNode* const member = object.find(key);
      if (member != nullptr &&
          (member->is_array() || member->key == "rle" || std::ranges::count(holders, member) > 0))
        found.push_back(member);
    }
    if (found.empty() && object.find("hash") == nullptr) {
      std::ranges::copy_if(holders, std::back_inserter(found), [&](const JsonNode* holder) {
        try {
          std::optional<Dialect> dialect;
          return holders.size() == 1 ||
                 !read_json_cells(*holder, {context_.lines, options, {}, context_.rules}, dialect)
                      .pattern.empty() ||
                 holder->items > 0;
        } catch (const Error&) {
          return false;
        }
      });
      // A list of cells may be empty.
      if (found.empty() && !holders.empty() && object.find("population") == nullptr)
        found.push_back(holders[0]);
    }
    if (found.size() < 2) return found.empty() ? nullptr : found[0];
    throw Error(formatted("either {} or {} could hold the cells; keep one", quote(found[0]->key),
                          quote(found[1]->key)),
                context_.at_line(object.place.line));
  }

  /// False if it has none.
  bool read_cells(const JsonNode& object, JsonMembers& members, Record& record) {
    const bool is_ours = object.find("schema") != nullptr;
    const std::optional<Rule> stated = record.rule ? record.rule : stated_rule(members.facts);
    const unsigned states = context_.states_for(stated);
    ReadOptions options = context_.options;
    if (stated && stated->states() == states) options.board.rule = stated;
    if (const std::vector<Size> sizes = stated_sizes(members.facts); sizes.size() == 1)
      options.frame_size = sizes[0];
    const JsonNode* const holder = find_cells(object, members.holders, options);
    refuse_misspelt_keys(object, holder);
    const auto origin = object.get_array("origin", 2, [](const Values& values) {
      return Point{parse_integer(values[0]), parse_integer(values[1])};
    });
    const bool has_own_key = holder != nullptr && holder == object.find(holder->key) &&
                             has_word("rows cells rle", holder->key);
    if (record.generation && (holder == nullptr || has_own_key)) record.last_line = last_line_;
    if (holder == nullptr || holder->key == "rle") {
      record.cell_style = holder == nullptr ? CellStyle::none : CellStyle::rle;
      record.pattern =
          object.get("rle", [&](std::string_view text) { return decode_rle_text(text, states); })
              .value_or(Pattern())
              .moved(origin.value_or(Point{}));
      return holder != nullptr || record.summary.population || record.summary.hash;
    }

    if (!options.format || options.format == Format::json || is_ours)
      options.format = format_under(*holder);
    const bool has_triples =
        holder->key == "cells" && states > 2 && split(holder->first_item(), ',', 4).size() == 3;
    if (has_triples || (holder->key == "cells" && is_ours) || options.format == Format::coords) {
      dialect_ = {{}, Alphabet(), 0, {Layout::Shape::list}, {ListField::x, ListField::y}};
      if (has_triples) dialect_->columns.push_back(ListField::state);
    } else if (is_ours && (!dialect_ || dialect_->alphabet.states() != states ||
                           dialect_->alphabet.glyphs().dead != ".")) {
      dialect_ = {{}, states > 2 ? Alphabet::for_states(states, ".") : Alphabet({"*", "."})};
    }
    if (options.format == Format::json) options.format.reset();
    const Record cells =
        read_json_cells(*holder, {context_.lines, options, {}, context_.rules}, dialect_);
    const bool is_list = cells.cell_style == CellStyle::list && holder->key != "rows";
    if (is_list && origin.value_or(Point{}) != Point{})
      throw Error(R"("cells" are absolute, so "origin" has no meaning; remove it)", record.place);
    record.pattern = cells.pattern.moved(has_own_key ? origin.value_or(Point{}) : Point{});
    record.extent = holder->key == "rows" ? cells.extent.value_or(Box{}) : cells.extent;
    record.cell_style = is_list ? CellStyle::list : CellStyle::rows;
    if (!is_list && holder->key != "rows") record.last_line = 0;
    // Alone, our own key for pairs is centred on a board like any other cropped picture.
    const bool is_in_trace = context_.is_trace() && (has_begun_ || !values_.peek().empty());
    record.has_true_positions =
        is_list && !is_ours && !origin &&
        (!has_own_key || is_in_trace || holder->items == 0 ||
         context_.options.format == Format::rowcol || context_.options.frame_size);
    return true;
  }

  /// `shared` are the facts of the objects around it.
  void add_value(const JsonNode& value, const Facts& shared) {
    const Place place = context_.at_line(value.place.line);
    const JsonNode none;
    const JsonNode& object = value.is_object() ? value : none;
    if (object.get("schema", parse_natural).value_or(1) != 1)
      throw Error("this frame's schema is not 1; it needs a newer version of life", place);
    JsonMembers members(object.find("schema") != nullptr ? none : object, true, context_);
    if (!value.is_object()) members.holders = {&value};
    members.facts.insert(members.facts.begin(), shared.begin(), shared.end());
    const auto facts_for_later = [&] {
      ReadOptions options = context_.options;
      options.has_generations = true;
      Facts facts =
          JsonMembers(object, false, {context_.lines, options, context_.blocks, context_.rules})
              .facts;
      facts.insert(facts.begin(), shared.begin(), shared.end());
      return facts;
    };
    if (!members.holders.empty() && std::ranges::all_of(members.holders, holds_frames)) {
      last_line_ = 0;
      for (const Facts facts = facts_for_later();
           const JsonNode& frame : members.holders[0]->children)
        add_value(frame, facts);
      return;
    }

    Record record = std::exchange(notes_, {});
    record.format = Format::json;
    record.place = place;
    if (const JsonNode* const rule = object.find("rule"); rule != nullptr && !rule->is_object())
      record.rule =
          object.get("rule", [&](std::string_view text) { return context_.rules.find(text); });
    read_figures(object, record);
    if (!read_cells(object, members, record)) {
      if (has_begun_ || heading_ || values_.peek().empty())
        throw Error(
            R"(this JSON is not a frame; a frame has "rows", "cells" or "rle", or one matrix or list of cells under any key)",
            place);
      heading_ = facts_for_later();
      return;
    }
    read_board(object, record);
    has_begun_ = true;
    if (members.label && !record.generation) assembler_.add_label(members.label->number);
    assembler_.add_facts(members.facts);
    assembler_.add_frame(std::move(record), Assembler::Ending::complete);
  }

  Assembler& assembler_;
  const ParseContext& context_ = assembler_.context();
  JsonStream values_{context_.lines};
  std::optional<Dialect> dialect_;  // of the last cells, so that after a list, [[0,1]] is one too
  Record notes_;                    // the comments above the next frame
  std::uint64_t last_line_ = 0;
  std::optional<Facts> heading_;  // of a first object that has no cells
  bool has_begun_ = false;
};

}  // namespace

Evidence detect_json(std::string_view line) {
  take_any(line, "[ \t");
  return take_prefix(line, "{") && trim(line).starts_with('"') && contains(line, ':')
             ? Evidence::opens_file
             : Evidence::none;
}

Evidence recognise_json(Opening lines) {
  std::string opening;
  for (const std::string& line : lines) opening += line;
  return opening == "{}" ? Evidence::opens_file : detect_json(opening);
}

FormatReader open_json(const ParseContext& context) { return records_of<JsonReader>(context); }

}  // namespace life
