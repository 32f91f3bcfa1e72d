// RLE files: comments, the header and the board. The runs themselves are in rle_data.cpp.
#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/formats.hpp"
#include "formats/rle/rle_data.hpp"
#include "pattern/boxes.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

constexpr std::string_view kPositionMark = "#CXRLE";

bool is_rle_header(std::string_view line) { return has_word("x y", take_key(line)); }

class RleReader {
 public:
  explicit RleReader(const ParseContext& context) : context_(context) {}

  std::optional<Record> read() {
    auto line = lines_.next_filled();
    if (!line) return std::nullopt;
    for (; line && !is_rle_header(*line); line = lines_.next_filled()) {
      if (line->starts_with('#')) {
        read_hash_line(*line);
      } else if (line->starts_with('!') || is_title(*line)) {
        record_.add_comment_line(*line, lines_.place());
      } else {
        break;
      }
    }
    record_.place = lines_.place();
    if (line && is_rle_header(*line)) read_header(*line);
    read_data(line);
    read_trailing_notes();
    place_cells();
    return std::move(record_);
  }

 private:
  /// Text that was pasted along with the pattern. It counts only if a header follows.
  bool is_title(std::string_view line) {
    const bool title =
        !has_only(line, "0123456789bo$!.Axyz \t") && !is_all_glyphs(line) && !contains(line, '$');
    if (title && !title_) title_ = lines_.place();
    return title;
  }

  /// LifeViewer's `#RULE` line is a comment to other programs, so any other rule comes first.
  void keep_comment(std::string_view line) {
    record_.add_comment_line(line, lines_.place());
    if (take_word(line) == "#RULE")
      viewer_rule_ = {std::string(trim(line)), lines_.place_of(trim(line))};
  }

  void use_viewer_rule() {
    if (!rule_.is_stated() && viewer_rule_)
      rule_.read(viewer_rule_->first, viewer_rule_->second, record_);
  }

  void read_hash_line(std::string_view line) {
    std::string_view rest = line;
    const std::string_view mark = take_word(rest);
    if (mark == kPositionMark) {
      read_position(trim(rest));
    } else if (const auto rule = rule_after("#r", line)) {
      if (!header_names_rule_) rule_.read(*rule, lines_.place_of(*rule), record_);
    } else if (mark == "#R") {
      if (contains(rest, '/') || is_built_in_name(rest)) ignored_rule_ = lines_.place();
    } else if (mark != "#P") {
      keep_comment(line);
    }
  }

  void read_position(std::string_view text) {
    while (!text.empty()) {
      const Place place = lines_.place_of(text);
      const std::string key = take_key(text);
      if (key == "pos") {
        std::string_view value = take_word(text);
        if (value.ends_with(',')) {
          const std::string_view second = take_word(text);
          value = {value.data(), second.data() + second.size()};
        }
        position_ = lines_.parse(value, parse_point);
      } else if (key == "gen") {
        record_.generation = lines_.parse(take_word(text), parse_count);
      } else {
        throw Error("#CXRLE takes only Pos=X,Y and Gen=N; fix or remove the line", place);
      }
      text = trim(text);
    }
  }

  /// Leaves in `line` any data that shares the header's line.
  void read_header(std::string_view& line) {
    title_.reset();
    for (std::string_view start = line;; start = line) {
      const std::string key = take_key(line);
      if (key.empty()) break;
      if (key == "x" || key == "y") {
        const std::string_view number = line.substr(0, line.find_first_of(", \t"));
        line.remove_prefix(number.size());
        const std::int64_t side = lines_.parse(number, [](std::string_view text) {
          return parse_natural(text) == 0 ? 0 : parse_coordinate(text);
        });
        (key == "x" ? size_.width : size_.height) = side;
      } else if (key == "rule" || key == "rules") {
        const Place place = lines_.place_of(line);
        rule_.read(take_rule(line), place, record_);
        header_names_rule_ = true;
      } else {
        context_.warn(
            lines_.place_of(start),
            formatted("{} is unknown in an RLE header, and is passed over; it takes x, y and rule",
                      quote(key)));
        const std::size_t closing_quote = line.starts_with('"') ? line.find('"', 1) : 0;
        line.remove_prefix(std::min(line.find_first_of(", \t", closing_quote), line.size()));
      }
      line = trim(line);
      if (take_prefix(line, ",")) line = trim(line);
    }
    if (!line.empty() && !has_any(line, "$!")) {
      throw Error(
          formatted("{} is unexpected in the header; write it like x = 3, y = 3, rule = B3/S23",
                    quote(line)),
          lines_.place_of(line));
    }
  }

  void read_data(std::optional<std::string_view> line) {
    if (title_) throw Error("this is neither a comment nor RLE data; start it with #C", *title_);
    use_viewer_rule();
    RleDecoder decoder(rule_.states());
    for (; line; line = lines_.next_filled()) {
      if (line->starts_with(kPositionMark) || is_rle_header(*line)) {
        throw Error(
            "a header or #CXRLE line inside the data; end the pattern before it with !, or move "
            "the line up",
            lines_.place());
      }
      if (line->starts_with('#')) {
        read_hash_line(*line);
        continue;
      }
      try {
        decoder.decode(*line);
      } catch (const Error& error) {
        throw error.within(lines_.place_of(*line));
      }
      if (!decoder.ended()) continue;
      if (!trim(*line).empty()) keep_note(trim(*line));
      record_.pattern = decoder.take();
      return;
    }
    throw Error(
        "the RLE has no final !, so the file may be cut short; fetch it again, or add the ! if it "
        "is whole",
        lines_.place());
  }

  void keep_note(std::string_view line) {
    const bool is_header = is_rle_header(line) || line.starts_with(kTextFrameMark) ||
                           line.starts_with("{\"") || line.starts_with(kMacrocellMark) ||
                           line.starts_with(kPositionMark);
    const bool is_data = looks_like_rle_data(line);
    if (is_header || (is_data && !has_warned_))
      context_.warn(
          lines_.place(),
          formatted("{} follows an RLE's final !, so it is only a note; to start another RLE, put "
                    "a #CXRLE line before it",
                    is_header ? "this header" : "this looks like another pattern, but it"));
    has_warned_ = has_warned_ || is_header || is_data;
    keep_comment(line);
  }

  void read_trailing_notes() {
    while (const auto line = lines_.next_filled()) {
      if (line->starts_with(kPositionMark)) return lines_.unread();
      if (!rule_.read_own_table(*line)) keep_note(*line);
    }
  }

  void place_cells() {
    use_viewer_rule();
    const std::optional<Topology> stated = rule_.finish(record_);
    if (ignored_rule_ && !record_.rule && !context_.rule_is_overridden())
      context_.warn(
          *ignored_rule_,
          "in RLE, #R gives a position, so this rule is not used; write #r, or give <<rule>>");
    const bool sized = size_.width > 0 && size_.height > 0;
    if (sized) record_.extent = box_of(size_);
    const Topology board = stated.value_or(Topology());
    const auto fits = [](std::int64_t length, std::int64_t side) {
      return side == 0 || length <= side;
    };
    Point corner = golly_corner(board);
    if (position_) {
      corner = *position_;
    } else if (board != Topology() && sized && fits(size_.width, board.size().width) &&
               fits(size_.height, board.size().height)) {
      corner = {-(size_.width / 2), -(size_.height / 2)};
    }
    set_board(record_, board, corner - golly_corner(board));
    record_.topology = stated;
  }

  const ParseContext& context_;
  LineReader& lines_ = context_.lines;
  Record record_ = context_.new_record(Format::rle);
  FileRule rule_{context_};
  bool header_names_rule_ = false;
  bool has_warned_ = false;  // of what follows the end
  std::optional<Point> position_;
  Size size_;
  std::optional<Place> title_;
  std::optional<std::pair<std::string, Place>> viewer_rule_;
  std::optional<Place> ignored_rule_;
};

}  // namespace

Evidence detect_rle(std::string_view line) {
  if (is_rle_header(line)) return Evidence::opens_pattern;
  return line.starts_with(kPositionMark) ? Evidence::opens_file : Evidence::none;
}

/// A drawing always wins over it.
Evidence recognise_rle(Opening lines) {
  constexpr std::size_t kManyLines = 32;
  std::string data;
  std::size_t count = 0;
  bool ended = false;
  for (const std::string_view line : lines) {
    if (ended && is_all_glyphs(line)) return Evidence::none;
    if (ended) continue;
    data += line.substr(0, line.find('!'));
    ended = contains(line, '!');
    ++count;
  }
  // The letters of other states count only in data that is surely RLE.
  if (ended && has_any(data, "$")) std::erase_if(data, [](char c) { return c >= 'B' && c <= 'X'; });
  if (!has_only(data, "0123456789bo$.Axyz \t") || !has_any(data, "bo$.Axyz")) return Evidence::none;
  const bool is_one_long_row =
      count > kManyLines && has_any(data, "23456789") && has_any(data, "oA");
  const bool is_likely = has_any(data, "b$Ayz23456789")
                             ? ended || has_any(data, "$") || is_one_long_row
                             : ended && count == 1;
  return is_likely ? Evidence::opens_file : Evidence::none;
}

std::optional<Record> read_rle(const ParseContext& context) { return RleReader(context).read(); }

void write_rle(const FrameView& view, TextOut& out) {
  const StateRows cells(view.cells);
  const Box box = view.cells.bounds().value_or(Box{});
  const Point position = box.corner() + golly_corner(view.frame.topology);
  warn_if_unlike_in_golly(view);
  out.print("{} Pos={},{} Gen={}\n", kPositionMark, position.x, position.y, view.frame.generation);
  write_states_comment(view.frame.rule, out);
  write_hash_comments(view, out);
  out.print("x = {}, y = {}, rule = {}\n", box.width, box.height, rule_field(view.frame));
  encode_rle(cells, view.frame.rule.states(), true, out);
  out.put("\n");
  out.put(embedded_table(view.frame.rule));
}

}  // namespace life
