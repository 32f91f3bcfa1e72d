#include "formats/apgcode.hpp"

#include <algorithm>
#include <map>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"

namespace life {
namespace {

constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::int64_t kStripHeight = 5;
constexpr std::int64_t kLongestGap = 39;

void put_gap(std::int64_t columns, std::string& body) {
  for (; columns > kLongestGap; columns -= kLongestGap) body += "yz";
  if (columns >= 4) {
    body += 'y';
    body += kDigits[static_cast<std::size_t>(columns - 4)];
  } else if (columns > 0) {
    body += "0wx"[columns - 1];
  }
}

/// Bit i says whether a cell is in layer i. The first has the live cells of a Generations rule, the
/// second its dying ones, and the others the binary digits of how long those have left.
unsigned layers_of(unsigned state, unsigned rule_states) {
  return state == 1 ? 1 : 4 * (rule_states - state) - 2;
}

std::string encode_layer(std::vector<Cell>& cells) {
  if (cells.empty()) return "0";
  const auto column_of = [](const Cell& cell) { return std::pair(cell.y / kStripHeight, cell.x); };
  stoppable_sort(cells, [&](const Cell& a, const Cell& b) { return column_of(a) < column_of(b); });

  std::string body;
  std::int64_t strip = 0;
  std::int64_t x = 0;
  for (auto cell = cells.begin(); cell != cells.end();) {
    const auto column = column_of(*cell);
    std::size_t bits = 0;
    for (; cell != cells.end() && column_of(*cell) == column; ++cell)
      bits |= std::size_t{1} << cell->y % kStripHeight;
    for (; strip < column.first; ++strip, x = 0) body += 'z';
    put_gap(column.second - x, body);
    body += kDigits[bits];
    x = column.second + 1;
  }
  return body;
}

/// None if the layers of some cell are those of no state.
std::optional<Pattern> from_layers(const std::vector<Cells>& layers, unsigned rule_states) {
  constexpr std::size_t kMostLayers = 10;
  if (layers.size() > kMostLayers) return std::nullopt;
  std::map<std::pair<std::int64_t, std::int64_t>, unsigned> rows;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    for (const Cell& cell : layers[i]) rows[{cell.y, cell.x}] |= 1U << i;
  }
  Shape shape;
  for (const auto& [place, bits] : rows) {
    const unsigned state = bits == 1 ? 1 : rule_states - (bits + 2) / 4;
    if (state == 0 || state >= rule_states || layers_of(state, rule_states) != bits)
      return std::nullopt;
    shape.cells.push_back({place.second, place.first});
    shape.states.push_back(static_cast<std::uint8_t>(state));
  }
  return shape.pattern();
}

Error bad_code(std::string_view code, std::size_t offset, std::string_view problem) {
  return Error(formatted("the apgcode {} {}", quote(code), problem), {"", 0, offset + 1});
}

}  // namespace

bool is_apgcode(std::string_view text) noexcept {
  if (text.starts_with("ov_") || text.starts_with("zz_")) return true;
  const std::string_view kind = text.substr(0, 2);
  if (kind != "xs" && kind != "xp" && kind != "xq" && kind != "yl") return false;
  const std::size_t end = text.find_first_not_of("0123456789", 2);
  return end > 2 && end != std::string_view::npos && text[end] == '_';
}

Pattern decode_apgcode(std::string_view code, const Rule& rule) {
  if (!is_apgcode(code) || code[0] != 'x')
    throw bad_code(code, 0, "holds no cells; only xs, xp and xq codes do");
  const std::size_t body = code.find('_') + 1;
  if (body == code.size())
    throw bad_code(code, body, "ends too soon; the cells follow the underscore");
  const auto digit_at = [&](std::size_t i) {
    if (i == code.size())
      throw bad_code(code, i, "ends too soon; y is followed by a digit or a letter");
    const std::size_t digit = kDigits.find(code[i]);
    if (digit == std::string_view::npos) {
      throw bad_code(
          code, i,
          formatted("has an unexpected {}; it takes 0-9 and a-z", quote_first(code.substr(i))));
    }
    return static_cast<std::int64_t>(digit);
  };
  std::vector<Cells> layers(1);
  Cell at;
  for (std::size_t i = body; i < code.size(); ++i) {
    if (code[i] == '_' && i > body && i + 1 < code.size()) {
      if (rule.family() != Rule::Family::generations)
        throw bad_code(code, i,
                       "has more than two states; give its Generations rule with <<rule>>");
      layers.emplace_back();
      at = {};
      continue;
    }
    const std::int64_t digit = digit_at(i);
    switch (code[i]) {
      case 'w': at.x += 2; break;
      case 'x': at.x += 3; break;
      case 'y': at.x += 4 + digit_at(++i); break;
      case 'z': at = {0, at.y + kStripHeight}; break;
      default:
        for (std::int64_t row = 0; row < kStripHeight; ++row) {
          if ((digit >> row & 1) != 0) layers.back().push_back({at.x, at.y + row});
        }
        ++at.x;
    }
  }
  const auto cells =
      layers.size() == 1 ? Pattern(std::move(layers[0])) : from_layers(layers, rule.states());
  if (!cells)
    throw bad_code(code, body,
                   formatted("draws a state that {} lacks; check the rule", rule.name()));
  if (code[1] == 's' && parse_natural(code.substr(2, body - 3)) != cells->population()) {
    throw bad_code(code, 2,
                   formatted("draws {}, not the number after xs; it is mistyped or cut short",
                             plural(cells->population().get_ui(), "cell")));
  }
  return *cells;
}

std::string best_apgcode_body(const Shape& shape, unsigned rule_states,
                              std::span<const Symmetry> symmetries) {
  unsigned layers = 1;
  for (const unsigned state : shape.states) layers |= layers_of(state, rule_states);
  Cells turned(shape.cells.size());
  Cells layer;
  std::string best;
  for (const Symmetry& symmetry : symmetries) {
    std::ranges::transform(shape.cells, turned.begin(), symmetry);
    const Extent extent = extent_of(turned);
    std::string body;
    for (unsigned bit = 1; bit <= layers; bit *= 2) {
      layer.clear();
      for (std::size_t i = 0; i < turned.size(); ++i) {
        if ((layers_of(shape.state(i), rule_states) & bit) != 0)
          layer.push_back({turned[i].x - extent.left, turned[i].y - extent.top});
      }
      body += (bit > 1 ? "_" : "") + encode_layer(layer);
    }
    if (best.empty() || is_better_body(body, best)) best = std::move(body);
  }
  return best;
}

Evidence detect_apgcode(std::string_view line) {
  return is_apgcode(line) ? Evidence::opens_file : Evidence::none;
}

std::optional<Record> read_apgcode(const ParseContext& context) {
  Record record = context.new_record(Format::apgcode);
  const auto line = context.next_line(record, has_comment_marker);
  if (!line) return std::nullopt;
  record.place = context.lines.place();
  record.pattern = context.lines.parse(*line, [&](std::string_view code) {
    return decode_apgcode(code, context.options.board.rule.value_or(Rule()));
  });
  if (context.next_line(record, has_comment_marker)) context.lines.unread();
  return record;
}

}  // namespace life
