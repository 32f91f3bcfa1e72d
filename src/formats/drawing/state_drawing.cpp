#include "formats/drawing/state_drawing.hpp"

#include <algorithm>
#include <charconv>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/drawing/tally.hpp"
#include "pattern/boxes.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

constexpr std::string_view kSeparators = " \t,;";

/// The rule that an option gives, or else that the top of the file states.
std::optional<Rule> rule_of_drawing(const ParseContext& context) {
  constexpr int kLongestTitle = 32;
  if (context.rule_is_overridden()) return context.options.board.rule;
  const ReadOptions silent;
  Facts facts;
  for (int count = 0; count < kLongestTitle && !facts.rule(); ++count) {
    const auto line = context.lines.next_filled();
    if (!line || is_all_glyphs(*line)) break;
    if (line->size() < 1024)
      facts.read_line(*line, {}, {context.lines, silent, context.blocks, context.rules});
  }
  return facts.rule();
}

/// False if a row of two other glyphs, such as `#` and `-`, comes before any with a state in it.
bool has_state_rows(const StateDrawingReader& reader, LineReader& lines) {
  constexpr std::uint64_t kEnoughBytes = 1 << 20;
  std::vector<std::uint8_t> cells;
  for (auto line = lines.next_filled(); line && lines.bytes_read() < kEnoughBytes;
       line = lines.next_filled()) {
    cells.clear();
    const bool is_row = reader.read_row(*line, cells).empty();
    if (is_row && std::ranges::any_of(cells, [](std::uint8_t state) { return state > 1; })) break;
    if (!is_row && line->size() > 2 && is_all_glyphs(*line)) return false;
  }
  return true;
}

}  // namespace

std::string_view StateDrawingReader::read_row(std::string_view line,
                                              std::vector<std::uint8_t>& cells) const {
  if (line.find_first_of(kSeparators) == std::string_view::npos) return glyphs_.read(line, cells);
  // Between separators, a cell is a decimal number or one glyph.
  const StateGlyphs letters(std::min(states_, 25U), "·");
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(kSeparators));
    unsigned state = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), state).ptr ==
            word.data() + word.size() &&
        word.size() <= 3) {
      if (word.empty() || state >= states_) return line;
      cells.push_back(static_cast<std::uint8_t>(state));
    } else if (count_characters(word) != 1 || !letters.read(word, cells).empty()) {
      return line;
    }
    line = trim(line.substr(word.size()));
    if (take_prefix(line, ",") || take_prefix(line, ";")) line = trim(line);
  }
  return line;
}

void StateDrawingReader::read_caption(std::string_view line, const ParseContext& context,
                                      Record& record) {
  if (const auto label = has_comment_marker(line) ? std::nullopt : find_label(line)) {
    label_ = label->number;
    has_labels_ = true;
  }
  record.add_any_comment(line, context.lines.place());
  if (!is_claim(line)) facts_.read_line(line, context.lines.place(), context);
}

std::optional<Record> StateDrawingReader::next(const ParseContext& context) {
  LineReader& lines = context.lines;
  Record record = context.new_record(Format::grid);
  StateRowBuilder builder;
  Size size;
  std::optional<Integer> label;
  while (const auto line = lines.next_filled()) {
    std::vector<std::uint8_t> cells;
    const std::string_view rest = read_row(*line, cells);
    const bool touches_rows = size.height > 0 && lines.line_number() == record.last_line + 1;
    if (!rest.empty()) {
      const bool is_meant_as_row =
          2 * rest.size() <= line->size() ||
          rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.· \t,;|") ==
              std::string_view::npos ||
          (touches_rows && std::cmp_equal(count_characters(*line), size.width));
      if (is_meant_as_row && !has_comment_marker(*line) && !find_label(*line))
        throw Error(glyphs_.fault_at(rest), lines.place_of(rest));
      read_caption(*line, context, record);
      continue;
    }
    if (size.height > 0 && !touches_rows) {
      if (context.blocks != Blocks::frames && !label_)
        throw Error("this row is parted from those above it; remove what stands between them",
                    lines.place());
      lines.unread();
      break;
    }
    if (size.height == 0) {
      record.place = lines.place();
      label = std::exchange(label_, std::nullopt);
      size.width = std::ssize(cells);
    }
    if (std::ssize(cells) != size.width)
      throw Error(
          formatted("this row has {} cells, but the first has {}; make the rows equally long",
                    cells.size(), size.width),
          lines.place());
    builder.add_row(size.height++, 0, cells);
    record.last_line = lines.line_number();
  }
  if (size.height == 0) return std::nullopt;
  record.pattern = builder.take();
  record.extent = box_of(size);
  record.grid = {*record.extent, record.place.line};
  record.is_board = true;
  record.is_in_series = previous_.has_value();
  if (has_labels_)
    record.label = labels_.next(label, previous_ && previous_->pattern == record.pattern);
  if (previous_ && previous_->extent != record.extent && !labels_.has_fallen())
    throw Error(
        "this grid has another size than the one before it; frames must be equal, and a blank line "
        "must not split one",
        record.place);
  facts_.apply(record, context);
  previous_ = record;
  return record;
}

std::optional<Record> AnyDrawingReader::next(const ParseContext& context) {
  if (!std::exchange(has_chosen_, true) && !context.options.glyphs) {
    context.lines.hold();
    const unsigned states = rule_of_drawing(context).value_or(Rule()).states();
    context.lines.rewind();
    if (states > 2) {
      context.lines.hold();
      if (!has_state_rows(many_states_.emplace(states), context.lines)) many_states_.reset();
      context.lines.rewind();
    }
  }
  return many_states_ ? many_states_->next(context) : two_states_.next(context);
}

}  // namespace life
