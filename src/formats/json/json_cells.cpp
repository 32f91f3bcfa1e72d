#include "formats/json/json_cells.hpp"

#include <algorithm>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"

namespace life {
namespace {

/// The cell that a key such as `3,4` or `(3, 4)` names.
bool read_key(std::string_view key, std::vector<ListedCell>& cells) {
  take_any(key, "([");
  return read_listed_cells(key.substr(0, key.find_last_not_of(")]") + 1), {}, cells);
}

bool is_row_of_columns(const JsonNode& member) {
  return (member.is_flat() ||
          (member.is_object() && std::ranges::all_of(member.children,
                                                     [](const JsonNode& cell) {
                                                       return state_named(cell.text) &&
                                                              is_digit(cell.key[0]);
                                                     }))) &&
         !member.key.empty() && has_only(member.key, "-0123456789");
}

ListedCell fields_of(const JsonNode& object) {
  ListedCell cell;
  for (const JsonNode& member : object.children) {
    std::string_view& field = cell[field_named(member.key)];
    if (field.empty() || member.key == "x" || member.key == "y") field = member.text;
    if (member.is_flat() && member.items == 2 && has_word("pos position", member.key))
      std::tie(cell.x, cell.y) = std::pair(member.first_item(), member.values(2)[1]);
    if (member.is_object() && cell.x.empty()) {
      const ListedCell inner = fields_of(member);
      std::tie(cell.x, cell.y) = std::pair(inner.x, inner.y);
    }
  }
  return cell;
}

/// Each item of the array is a row. For a flat one, they all are.
LineSource rows_of_json(const JsonNode& node) {
  const std::string_view first = node.first_item();
  const bool is_flat = node.is_array() ? node.is_flat() && node.key != "rows" &&
                                             count_characters(plain_word(first)) == 1
                                       : first == node.text;
  return [&node, is_flat, rest = std::string_view(node.text),
          index = std::size_t{0}]() mutable -> std::optional<TextLine> {
    TextLine line{{"", node.line_of(index), false, false},
                  is_flat ? Enclosure::brackets : Enclosure::matrix};
    if (index < node.children.size()) {
      for (const JsonNode& cell : node.children[index].children)
        line.text += (line.text.empty() ? "" : ",") +
                     std::to_string(state_named(fields_of(cell).state).value_or(UINT8_MAX));
    } else if (!rest.empty()) {
      line.text = rest.substr(0, is_flat ? rest.npos : rest.find('\n'));
      rest.remove_prefix(std::min(line.text.size() + 1, rest.size()));
      std::ranges::replace(line.text, '\n', ',');
    } else {
      return std::nullopt;
    }
    ++index;
    return line;
  };
}

}  // namespace

bool names_cells(const JsonNode& object) {
  std::vector<ListedCell> cells;
  const auto is_position = [&](const JsonNode& member) {
    return is_row_of_columns(member) || read_key(member.key, cells);
  };
  const auto holds_more = [](const JsonNode& member) {
    return (member.is_array() && !member.key.starts_with("pos")) ||
           has_word("rle schema hash population", member.key);
  };
  return object.is_object() && !object.children.empty() &&
         (std::ranges::all_of(object.children, is_position) ||
          (std::ranges::none_of(object.children, holds_more) && fields_of(object).has_position()));
}

void add_named_cells(const JsonNode& object, const ParseContext& context, Assembler& assembler) {
  const Place place = context.at_line(object.place.line);
  const auto add = [&](ListedCell cell) {
    const std::optional<unsigned> state = cell.state.empty() ? 1 : state_named(cell.state);
    if (!state)
      context.warn(place,
                   formatted("a cell whose state is {} is read as live; if it is not, leave it out",
                             quote(cell.state)));
    if (state != 0U && (!state || context.states_for({}) == 2)) cell.state = {};
    assembler.add_cell(cell, place.line);
  };
  const ListedCell own = fields_of(object);
  std::vector<ListedCell> cells;
  for (const JsonNode& member : object.children) {
    if (is_row_of_columns(member)) {
      const auto columns = split(member.text, '\n', member.items);
      if (std::set(columns.begin(), columns.end()).size() < columns.size())
        throw Error(
            formatted("row {} has a column twice; give each live column once, or an array of rows",
                      member.key),
            place);
      for (const std::string_view x : std::span(columns).first(member.items)) add({x, member.key});
      for (const JsonNode& column : member.children) add({column.key, member.key, column.text});
    } else if (read_key(member.key, cells)) {
      add({cells[0].x, cells[0].y, member.text});
    } else if (own.state.empty() && has_prose(member.text) && member.kind != JsonNode::Kind::null &&
               state_named(member.text)) {
      context.warn(
          place,
          formatted(
              R"(the key {} is not understood, so every cell is live; call it "alive" if it says which are)",
              quote(member.key)));
    }
  }
  if (own.has_position()) add(own);
  assembler.open_list(place);
}

Record read_json_cells(const JsonNode& node, const ParseContext& context,
                       std::optional<Dialect>& dialect) {
  const JsonNode* first = &node;
  while (first->is_array() && first->items == 0 && !first->children.empty())
    first = first->children.data();
  if (names_cells(*first) || (node.is_array() && node.items + node.children.size() == 0)) {
    Assembler list(context);
    const std::function<void(const JsonNode&)> add = [&](const JsonNode& item) {
      if (names_cells(item)) return add_named_cells(item, context, list);
      if (!item.is_array() || item.items > 0)
        throw Error(std::string(kNoPosition), context.at_line(item.place.line));
      std::ranges::for_each(item.children, add);
    };
    list.open_list(context.at_line(node.place.line));
    add(node);
    list.close_list();
    return list.next([] { return false; }).value();
  }
  const auto read = [&] {
    std::optional<Record> record =
        node.items > 0 && !node.children.empty()
            ? std::nullopt
            : open_dialect(rows_of_json(node), dialect.value(), context)();
    if (!record)
      throw Error(
          formatted("{} holds no cells; give an array of rows, or of [x,y] cells", quote(node.key)),
          context.at_line(node.place.line));
    return std::move(*record);
  };
  try {
    if (dialect) return read();
  } catch (const Error&) {
    dialect.reset();  // each value may have glyphs of its own
  }
  dialect = choose_dialect(Sample::of(rows_of_json(node)), context);
  return read();
}

}  // namespace life
