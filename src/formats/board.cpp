#include "formats/board.hpp"

#include <array>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/boxes.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

void require_fit(const Pattern& pattern, const Topology& topology, std::string_view remedy,
                 const Place& place) {
  const auto bounds = pattern.bounds();
  if (!bounds) return;
  const auto [width, height] = topology.size();
  const Box board{width > 0 ? 0 : bounds->x, height > 0 ? 0 : bounds->y,
                  width > 0 ? width : bounds->width, height > 0 ? height : bounds->height};
  if (intersect(*bounds, board) == bounds) return;
  const Point outside = first_cell(pattern.without(pattern.cropped(board)));
  throw Error(formatted("the live cell at x={} y={} does not fit the {}x{} board; {}", outside.x,
                        outside.y, width, height, remedy),
              place);
}

std::optional<Size> stated_size(const Record& record) {
  if (!record.extent) return std::nullopt;
  return Size{record.extent->width.get_si(), record.extent->height.get_si()};
}

void require_all_cells(const Record& record) {
  if (!record.has_cells()) {
    throw Error(
        "this frame has no cells, so nothing can start from it; if the file is not cut short, "
        "save it again without --cells none",
        record.place);
  }
  if (record.view) {
    throw Error(
        "this frame was cut by --view, so nothing can start from it; save it again without --view",
        record.place);
  }
}

void note_crowded_wrap(const Record& record, const BoardOptions& options,
                       const Warnings& warnings) {
  const bool wraps_by_default = record.is_board && !record.seed && !options.topology &&
                                !options.size && !options.prefer_infinite;
  if (!wraps_by_default || record.pattern.bounds() != record.extent) return;
  warnings.note({record.place.file},
                "live cells touch all four edges, and the board wraps; for room to move, use "
                "--size WxH or -t infinite");
}

}  // namespace

bool RuleField::is_live(unsigned state) const {
  constexpr unsigned kWall = 6;
  if (state >= states) {
    throw Error(formatted("state {} does not exist in a rule of {} states; check the file's rule",
                          state, states));
  }
  if (state == kWall) {
    throw Error(
        "state 6 (F) kills its live neighbours, so this is not a two-state pattern; remove those "
        "cells");
  }
  return state % 2 == 1;
}

RuleField parse_rule_field(std::string_view text, bool overridden) {
  struct Variant {
    std::string_view suffix;
    unsigned states;
  };
  RuleField field;
  const std::size_t colon = text.find(':');
  std::string_view name = trim_right(text.substr(0, colon));
  for (const Variant variant : {Variant{"history", 7}, Variant{"super", 26}}) {
    if (name.size() > variant.suffix.size() && to_lower(name).ends_with(variant.suffix) &&
        field.states == 2) {
      name.remove_suffix(variant.suffix.size());
      field.states = variant.states;
    }
  }
  try {
    field.rule = Rule::parse(name);
    constexpr std::size_t kHexagonalMap = 25;
    if (field.states > 2 && name.starts_with("MAP") &&
        name.substr(0, name.find('=')).size() == kHexagonalMap) {
      throw Error(
          "with History or Super, Golly reads a MAP of 22 characters in another bit order; write "
          "the rule with 86 characters");
    }
  } catch (const Error&) {
    if (!overridden) throw;
  }
  field.doubt = doubt_about_rule(name);
  if (colon == std::string_view::npos) return field;
  std::string suffix(text.substr(colon + 1));
  std::erase_if(suffix, is_blank);
  try {
    field.topology = Topology::parse(suffix);
  } catch (const Error& error) {
    throw error.within({"", 0, colon + 2});
  }
  return field;
}

RuleField read_rule_field(std::string_view text, const ParseContext& context) {
  RuleField field = context.lines.parse(text, [&](std::string_view rule) {
    return parse_rule_field(rule, context.rule_is_overridden());
  });
  if (!field.doubt.empty() && !context.rule_is_overridden())
    context.warn(context.lines.place_of(text), field.doubt);
  return field;
}

std::optional<std::string_view> rule_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0])) return trim(line);
  // With no space, it could as well be a comment such as "#Random soup".
  const std::size_t digit = line.find_first_not_of("BSbs/");
  if (digit <= 2 && is_digit(line[digit])) return line;
  if (line.starts_with("ule ")) line = trim(line.substr(3));
  try {
    static_cast<void>(parse_rule_field(line));
    return line;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<std::string_view> numbers_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0]) ||
      line.find_first_not_of("0123456789+- \t,") == std::string_view::npos)
    return trim(line);
  return std::nullopt;
}

std::string rule_field(const Frame& frame) {
  const std::string suffix = frame.topology.suffix();
  return suffix.empty() ? frame.rule.name() : frame.rule.name() + ':' + suffix;
}

Topology named_topology(std::string_view name, std::optional<Size> size) {
  const std::string lower = to_lower(name);
  if (lower == "infinite") return {};
  if (lower == "wrap" || lower == "torus" || lower == "bounded") {
    if (!size || size->width == 0 || size->height == 0) {
      throw Error(
          formatted("a {} board needs a size, and the input states none; give --size WxH", lower));
    }
    return lower == "bounded" ? Topology::bounded(*size) : Topology::wrap(*size);
  }
  take_prefix(name, ":");
  if (name.size() > 1 && is_digit(name[1])) return Topology::parse(name);
  throw Error(formatted(
      "{} is not a topology; use wrap, bounded, infinite, or a board like K30*,20", quote(name)));
}

Point golly_corner(const Topology& topology) {
  return {-(topology.size().width / 2), -(topology.size().height / 2)};
}

void set_board(Record& record, const Topology& topology, const Point& offset) {
  record.topology = topology;
  record.pattern = record.pattern.moved(offset);
  if (topology.is_finite()) {
    record.extent = Box{0, 0, topology.size().width, topology.size().height};
  } else if (record.extent) {
    record.extent->x += offset.x;
    record.extent->y += offset.y;
  }
  require_fit(record.pattern, topology, "give the file a larger board", record.place);
}

Point placement(const Record& record, const Topology& topology, const std::optional<Point>& at) {
  if (!at && record.topology && record.topology->size() == topology.size()) return {};
  if (record.has_true_positions && !at) return {};
  const Box box = record.extent.value_or(record.pattern.bounds().value_or(Box{}));
  if (at) return *at - box.corner();
  const auto centred = [](std::int64_t side, const Integer& start, const Integer& length) {
    return side == 0 ? Integer(0) : Integer(side / 2 - length / 2 - start);
  };
  return {centred(topology.size().width, box.x, box.width),
          centred(topology.size().height, box.y, box.height)};
}

Topology choose_topology(const Record& record, const BoardOptions& options) {
  if (options.topology) {
    const Topology named =
        named_topology(*options.topology, options.size ? options.size : stated_size(record));
    if (options.size && named.size() != *options.size) {
      throw Error(
          formatted("--size does not fit the topology {}; give only one of them", named.name()));
    }
    return named;
  }
  if (options.size) return record.topology.value_or(Topology()).resized(*options.size);
  if (record.topology) return *record.topology;
  return record.is_board && !options.prefer_infinite ? named_topology("wrap", stated_size(record))
                                                     : Topology();
}

void warn_if_stale(const Record& record, const Warnings& warnings) {
  if (!warnings.are_heard() || !record.summary.population) return;
  Summary actual{record.pattern.population(), {}, {}};
  if (record.summary.hash) actual.hash = record.pattern.hash();
  if (first_mismatch(record.summary, actual)) {
    warnings.warn(
        record.place,
        formatted(
            "the header's population or hash is stale; going on with the {} cells that are here",
            *actual.population));
  }
}

Frame to_frame(const Record& record, const BoardOptions& options, const Warnings& warnings) {
  require_all_cells(record);
  Frame frame;
  try {
    frame.topology = choose_topology(record, options);
  } catch (const Error& error) {
    throw error.within({record.place.file});
  }
  frame.pattern = record.pattern.moved(placement(record, frame.topology, options.at));
  require_fit(frame.pattern, frame.topology, "use a larger --size, another --at, or -t infinite",
              record.place);
  frame.rule = options.rule.value_or(record.rule.value_or(Rule()));
  frame.generation = record.generation.value_or(0);
  frame.seed = record.seed;
  frame.notes = record.notes;
  warn_if_stale(record, warnings);
  note_crowded_wrap(record, options, warnings);
  return frame;
}

Record soup_record(const Soup& soup) {
  Record record;
  record.extent = Box{0, 0, soup.size.width, soup.size.height};
  record.is_board = true;
  record.seed = soup.seed;
  return record;
}

Frame place(const Soup& soup, const BoardOptions& board) {
  Record record = soup_record(soup);
  record.pattern = soup.rows(0, soup.size.height);
  return to_frame(record, board, {});
}

}  // namespace life
