// Text frames: a `! life gen=` header, then rows.
#include <set>

#include "base/graphemes.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/drawing/line_kind.hpp"
#include "formats/formats.hpp"
#include "io/limits.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kHeaderStart = "! life ";

Point parse_extent(std::string_view text) {
  const auto sides = split(text, 'x', 2);
  if (sides.size() != 2)
    throw Error(formatted("{} is not a size; write it like 80x24", quote(text)));
  return {parse_natural(sides[0]), parse_natural(sides[1])};
}

/// Returns the board, or the bounding box.
Box read_header(std::string_view line, const ParseContext& context, Record& record) {
  const LineReader& lines = context.lines;
  std::string_view topology;
  std::optional<Point> size;  // a bounding box may be of any size
  std::optional<Point> origin;
  std::set<std::string_view> seen;
  line.remove_prefix(kHeaderStart.size());
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const auto parts = split(word, '=', 2);
    const auto read_value = [&, key = parts[0]](std::string_view value) {
      if (key == "rule") record.rule = context.rules.find(value);
      if (key == "topology") topology = value;
      if (key == "size") size = parse_extent(value);
      if (key == "origin") origin = parse_point(value);
      if (key == "gen") record.generation = parse_natural(value);
      if (key == "pop") record.summary.population = parse_natural(value);
      if (key == "glyphs") record.glyphs = Glyphs::parse_plain(value);
      return has_word("rule topology size origin gen pop glyphs", key) ||
             record.set_extra(key, value);
    };
    if (parts.size() < 2 || !seen.insert(parts[0]).second || !lines.parse(parts[1], read_value))
      throw Error(
          formatted("{} is unknown or repeated in a frame's header; remove it", quote(word)),
          lines.place_of(word));
  }
  if (!record.rule || topology.empty() || !size) {
    throw Error("the frame's header lacks rule=, topology= or size=; the file may be cut short",
                lines.place());
  }
  std::optional<Size> board_size;
  if (const auto sides = to_cell(*size)) board_size = Size{sides->x, sides->y};
  const Topology board = lines.parse(
      topology, [&](std::string_view name) { return named_topology(name, board_size); });
  if (board.is_finite() ? origin || board.size() != board_size : !origin) {
    throw Error(
        "the frame's origin= and size= do not suit its topology; a finite board has its size "
        "and no origin, and any other has both",
        lines.place());
  }
  const Point corner = origin.value_or(Point{});
  record.topology = board;
  return {corner.x, corner.y, size->x, size->y};
}

void read_row(std::string_view text, const Alphabet& alphabet, const LineReader& lines,
              const Record& record, Row& row) {
  row.states.clear();
  alphabet.read_touching(text, row);
  if (!row.fault) return;
  Place place = lines.place_of(*row.fault);
  const std::string respelt = plain_spelling(*row.fault);  // an editor may have saved it as Latin-1
  alphabet.read_touching(respelt, row);
  if (!row.fault) return;
  place.column += count_characters({respelt.data(), row.fault->data()});
  throw Error(alphabet.states() > 2
                  ? alphabet.describe_fault(row)
                  : formatted("{} is not a cell; this frame's glyphs are {}",
                              quote_first(*row.fault), quote(record.glyphs.spelt())),
              place);
}

void read_rows(const ParseContext& context, const Box& box, Record& record) {
  LineReader& lines = context.lines;
  constexpr std::size_t kMostBytesPerCell = 5;
  lines.start_pattern(kMostBytesPerCell * at_most(box.width * box.height, limits::kRowPositions));
  const unsigned states = record.rule.value().states();
  const auto& [live, dead] = record.glyphs;
  Alphabet alphabet = states > 2 ? Alphabet::for_states(states, dead) : Alphabet();
  if (states == 2) alphabet.add(live, 1).add(dead, 0).add(plain_spelling(live), 1);
  alphabet.add(plain_spelling(dead), 0);
  StateRowBuilder cells;
  Row row;
  std::int64_t y = 0;
  const auto is_comment = [&](std::string_view line) {
    return has_comment_marker(line) && !line.starts_with(kTextFrameMark) &&
           !RowMatch(line, alphabet).is_mostly_cells();
  };
  for (; const auto text = context.next_line(record, is_comment); ++y) {
    if (text->starts_with(kTextFrameMark)) {
      lines.unread();
      break;
    }
    if (y == box.height) {
      throw Error(
          formatted("the header says {} rows, and this is one more; fix the rows or the size",
                    box.height),
          lines.place());
    }
    if (y == 0)
      record.grid = {box, lines.line_number(), 1, lines.place_of(*text).column,
                     states > 2 ? alphabet.cell_width() : 1};
    if (y == 1) record.grid->line_step = lines.line_number() - record.grid->first_line;
    read_row(*text, alphabet, lines, record, row);
    if (row.states.size() != box.width)
      throw Error(
          formatted("this row has {} cells, but the header says {}; fix the row or the size",
                    row.states.size(), box.width),
          lines.place());
    cells.add_row(y, 0, row.states);
    record.last_line = lines.line_number();
  }
  if (y == 0 && box.height > 0) {
    record.cell_style = CellStyle::none;
  } else if (y < box.height) {
    throw Error(formatted("the frame ends after {} of its {} rows; the file may be cut short", y,
                          box.height),
                lines.place());
  }
  record.pattern = cells.take(box.corner());
}

}  // namespace

std::optional<Record> read_text_frame(const ParseContext& context) {
  LineReader& lines = context.lines;
  Record record = context.new_record(Format::text);
  const auto line = context.next_line(record, [](std::string_view text) {
    return !text.starts_with(kTextFrameMark) && (has_comment_marker(text) || !is_all_glyphs(text));
  });
  if (!line) return std::nullopt;
  if (!line->starts_with(kTextFrameMark))
    throw Error("this row has no header above it; a frame starts with '! life gen='",
                lines.place());
  record.place = lines.place();
  record.last_line = lines.line_number();
  const Box box = read_header(*line, context, record);
  record.require_stated_states();
  read_rows(context, record.view.value_or(box), record);
  if (!record.topology->is_finite() && (record.view || !record.has_cells())) {
    record.summary.bounds = box.width == 0 ? std::nullopt : std::optional(box);
  }
  set_board(record, *record.topology);
  return record;
}

void write_text_frame(const FrameView& view, TextOut& out) {
  if (!view.stream.is_first) out.put("\n");
  const Frame& frame = view.frame;
  const Box box = view.whole_box();
  out.print("{}gen={} pop={} rule={}", kHeaderStart, frame.generation, view.population(),
            frame.rule.name());
  if (view.has_many_states()) out.print(" states={}", frame.rule.states());
  out.print(" topology={}", frame.topology.name());
  if (!frame.topology.is_finite()) out.print(" origin={},{}", box.x, box.y);
  out.print(" size={}x{}", box.width, box.height);
  if (view.point.density) out.print(" density={}", format_share(*view.point.density));
  if (frame.seed) out.print(" seed={}", *frame.seed);
  if (frame.period) out.print(" period={}", *frame.period);
  if (view.options.view) out.print(" view={}", format_box(*view.options.view));
  if (view.options.glyphs != WriteOptions().glyphs) out.print(" glyphs={}", view.options.glyphs);
  if (!view.input.empty()) out.print(" input={}", view.input_word());
  out.put("\n");
  if (view.options.cells == CellStyle::rows)
    view.painter().paint(view.cells, view.row_box(), {}, out);
}

}  // namespace life
