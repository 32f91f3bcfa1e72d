// Text frames: a `! life gen=` header, then rows.
#include "formats/text_frame.hpp"

#include <algorithm>
#include <set>

#include "base/graphemes.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/drawing/tally.hpp"
#include "formats/state_glyphs.hpp"
#include "io/limits.hpp"
#include "pattern/row_builder.hpp"
#include "pattern/rows.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kHeaderStart = "! life ";

struct Header {
  Topology topology;
  Box box;  // the board, or the bounding box
};

Point parse_extent(std::string_view text) {
  const auto sides = split(text, 'x', 2);
  if (sides.size() != 2)
    throw Error(formatted("{} is not a size; write it like 80x24", quote(text)));
  return {parse_natural(sides[0]), parse_natural(sides[1])};
}

Header read_header(std::string_view line, const ParseContext& context, Record& record) {
  const LineReader& lines = context.lines;
  std::string_view topology;
  std::optional<Point> size;  // a bounding box may be of any size
  std::optional<Point> origin;
  std::set<std::string_view> seen;
  line.remove_prefix(kHeaderStart.size());
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const auto parts = split(word, '=', 2);
    const std::string_view key = parts[0];
    const bool known = parts.size() == 2 && seen.insert(key).second &&
                       lines.parse(parts[1], [&](std::string_view value) {
                         if (key == "gen") {
                           record.generation = parse_natural(value);
                         } else if (key == "pop") {
                           record.summary.population = parse_natural(value);
                         } else if (key == "rule") {
                           record.rule = context.rules.find(value);
                         } else if (key == "topology") {
                           topology = value;
                         } else if (key == "size") {
                           size = parse_extent(value);
                         } else if (key == "origin") {
                           origin = parse_point(value);
                         } else if (key == "glyphs") {
                           require_glyphs(value);
                           record.glyphs = Glyphs::parse(value);
                         } else {
                           return record.set_extra(key, value);
                         }
                         return true;
                       });
    if (!known) {
      throw Error(
          formatted("{} is unknown or repeated in a frame's header; remove it", quote(word)),
          lines.place_of(word));
    }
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
  return {board, {corner.x, corner.y, size->x, size->y}};
}

class RowReader {
 public:
  RowReader(LineReader& lines, Record& record)
      : lines_(lines),
        record_(record),
        plain_{plain_spelling(record.glyphs.live), plain_spelling(record.glyphs.dead)} {}

  /// The next line of this frame that is not a comment.
  std::optional<std::string_view> next_row() {
    while (const auto line = lines_.next_filled()) {
      if (is_text_header(*line)) {
        lines_.unread();
        break;
      }
      if (!has_comment_marker(*line) || is_mostly_glyphs(*line)) return line;
      record_.add_any_comment(*line, lines_.place());
    }
    return std::nullopt;
  }

  void read_row(std::string_view row, std::int64_t y, const Integer& width, BitRows& cells) const {
    RowBuilder builder(cells, y);
    row = builder.add_glyphs(row, record_.glyphs.live, record_.glyphs.dead);
    const std::string respelt = plain_spelling(row);  // an editor may have saved it as Latin-1
    if (const std::string_view rest = builder.add_glyphs(respelt, plain_.live, plain_.dead);
        !rest.empty()) {
      Place place = lines_.place_of(row);
      place.column += count_characters({respelt.data(), rest.data()});
      throw Error(formatted("{} is not a cell; this frame's glyphs are {}", quote_first(rest),
                            quote(record_.glyphs.spelt())),
                  place);
    }
    require_width(builder.finish(), width);
  }

  void read_state_row(std::string_view row, std::int64_t y, const Integer& width,
                      StateRowBuilder& cells) const {
    const StateGlyphs glyphs = lines_.parse(row, [&](std::string_view) {
      return StateGlyphs(record_.rule.value().states(), record_.glyphs.dead);
    });
    std::vector<std::uint8_t> states;
    if (const std::string_view rest = glyphs.read(row, states); !rest.empty())
      throw Error(glyphs.fault_at(rest), lines_.place_of(rest));
    require_width(std::ssize(states), width);
    cells.add_row(y, 0, states);
  }

 private:
  void require_width(std::int64_t cells, const Integer& width) const {
    if (cells == width) return;
    throw Error(formatted("this row has {} cells, but the header says {}; mend the row or the size",
                          cells, width),
                lines_.place());
  }

  [[nodiscard]] bool is_mostly_glyphs(std::string_view line) const {
    std::int64_t balance = 0;
    while (!line.empty()) {
      const Character glyph = first_character(line);
      balance += record_.glyphs.use(to_utf8(glyph.code)) ? 1 : -1;
      line.remove_prefix(glyph.size);
    }
    return balance >= 0;
  }

  LineReader& lines_;
  Record& record_;
  Glyphs plain_;
};

void read_rows(LineReader& lines, const Box& box, Record& record) {
  constexpr std::size_t kMostBytesPerCell = 5;
  lines.start_pattern(kMostBytesPerCell * at_most(box.width * box.height, limits::kRowPositions));
  RowReader reader(lines, record);
  const unsigned states = record.rule.value().states();
  BitRows cells;
  StateRowBuilder state_cells;
  std::int64_t y = 0;
  for (; const auto row = reader.next_row(); ++y) {
    if (y == box.height) {
      throw Error(
          formatted("the header says {} rows, and this is one more; mend the rows or the size",
                    box.height),
          lines.place());
    }
    if (y == 0)
      record.grid = {box, lines.line_number(), 1, lines.place_of(*row).column,
                     states > 2 ? StateGlyphs(states, "·").width() : 1};
    if (y == 1) record.grid->line_step = lines.line_number() - record.grid->first_line;
    if (states > 2) {
      reader.read_state_row(*row, y, box.width, state_cells);
    } else {
      reader.read_row(*row, y, box.width, cells);
    }
    record.last_line = lines.line_number();
  }
  if (y == 0 && box.height > 0) {
    record.cell_style = CellStyle::none;
  } else if (y < box.height) {
    throw Error(formatted("the frame ends after {} of its {} rows; the file may be cut short", y,
                          box.height),
                lines.place());
  }
  record.pattern =
      states > 2 ? state_cells.take(box.corner()) : pattern_of(std::move(cells), box.corner());
}

}  // namespace

bool is_text_header(std::string_view line) noexcept { return line.starts_with("! life gen="); }

Evidence detect_text_frame(std::string_view line) {
  return is_text_header(line) ? Evidence::opens_pattern : Evidence::none;
}

std::optional<Record> read_text_frame(const ParseContext& context) {
  LineReader& lines = context.lines;
  Record record = context.new_record(Format::text);
  auto line = lines.next_filled();
  for (; line && !is_text_header(*line); line = lines.next_filled()) {
    if (!has_comment_marker(*line) && is_all_glyphs(*line)) {
      throw Error("this row has no header above it; a frame starts with '! life gen='",
                  lines.place());
    }
    record.add_any_comment(*line, lines.place());
  }
  if (!line) return std::nullopt;
  record.place = lines.place();
  record.last_line = lines.line_number();
  const Header header = read_header(*line, context, record);
  record.require_stated_states();
  read_rows(lines, record.view.value_or(header.box), record);
  if (!header.topology.is_finite() && (record.view || !record.has_cells())) {
    record.summary.bounds = header.box.width == 0 ? std::nullopt : std::optional(header.box);
  }
  set_board(record, header.topology);
  return record;
}

void write_text_frame(const FrameView& view, TextOut& out) {
  const bool with_rows = view.options.cells == CellStyle::rows;
  if (with_rows) RowPainter::require_drawable(view.row_box());
  if (!view.stream.is_first) out.put("\n");
  const Frame& frame = view.frame;
  const Box box = view.whole_box();
  out.print("{}gen={} pop={} rule={}", kHeaderStart, frame.generation, view.population(),
            frame.rule.name());
  if (view.has_many_states()) out.print(" states={}", frame.rule.states());
  out.print(" topology={}", frame.topology.name());
  if (!frame.topology.is_finite()) out.print(" origin={},{}", box.x, box.y);
  out.print(" size={}x{}", box.width, box.height);
  if (frame.seed) out.print(" seed={}", *frame.seed);
  if (frame.period) out.print(" period={}", *frame.period);
  if (view.options.view) out.print(" view={}", format_box(*view.options.view));
  if (view.options.glyphs != WriteOptions().glyphs) out.print(" glyphs={}", view.options.glyphs);
  if (!view.input.empty()) out.print(" input={}", view.input_word());
  out.put("\n");
  if (with_rows) view.paint_rows("", "\n", "", out);
}

}  // namespace life
