#include "formats/drawing/drawing_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/rle/rle.hpp"

namespace life {
namespace {

using Kind = DrawnLine::Kind;
using Lines = std::vector<DrawnLine>;

/// Moves the lines from `first` on to the front of `to`.
void move_tail(Lines& from, Lines::iterator first, Lines& to) {
  to.insert(to.begin(), std::make_move_iterator(first), std::make_move_iterator(from.end()));
  from.erase(first, from.end());
}

/// Whether the first of these lines gives the size of the rest, as `1 1` might in a drawing of
/// digits.
bool states_dimensions(Rows rows) {
  const std::vector<std::int64_t> numbers = bare_numbers(rows[0].text);
  const Size size{static_cast<std::int64_t>(rows.back().cells),
                  std::ranges::count_if(rows.subspan(1), &DrawnLine::is_row)};
  return numbers.size() == 2 && size.height > 0 &&
         (size == Size{numbers[0], numbers[1]} || size == Size{numbers[1], numbers[0]});
}

/// A `!` in place of a row's first cell would turn that row into a comment.
void refuse_rows_behind_bangs(const Lines& lines, const std::string& file) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view text = trim(lines[i].text);
    if (text.size() < 2 || text[0] != '!' ||
        text.find_first_not_of(".O*", 1) != std::string_view::npos)
      continue;
    const auto is_row_as_long = [&](std::size_t other) {
      return other < lines.size() && lines[other].is_row() &&
             trim(lines[other].text).size() == text.size();
    };
    if (is_row_as_long(i - 1) || is_row_as_long(i + 1))
      throw Error(
          "this looks like a row with ! for its first cell; mend it, or put a space after the !",
          {file, lines[i].number});
  }
}

void refuse_text_alone(const Lines& lines, const std::string& file) {
  for (const DrawnLine& line : lines) {
    if (!has_comment_marker(trim(line.text)))
      refuse_quoted_header(trim(line.text), {file, line.number});
  }
  const auto text =
      std::ranges::find_if(lines, [](const DrawnLine& line) { return line.kind != Kind::blank; });
  if (text != lines.end())
    throw Error(
        "there is no grid here, and no other format that life knows; draw cells with * and ·, or "
        "give RLE",
        {file, text->number});
}

}  // namespace

DrawingReader::Page DrawingReader::take_whole_file(const ParseContext& context) {
  Page page;
  Lines& all = page.above;
  for (LineBudget budget; lines_->peek() != nullptr;)
    budget.add(all.emplace_back(lines_->take()), context.lines.name());
  const bool is_plaintext = lines_->layout().sorting.style == RowStyle::plaintext;
  if (is_plaintext) refuse_rows_behind_bangs(all, context.lines.name());

  // A row of empty fields counts only if it touches the others.
  const auto is_sure_row = [](const DrawnLine& line) {
    return line.is_row() && (line.cells > 0 || line.is_dressed);
  };
  auto first = std::ranges::find_if(all, is_sure_row);
  if (first == all.end()) return page;
  auto end = std::find_if(all.rbegin(), all.rend(), is_sure_row).base();
  while (first != all.begin() && first[-1].is_row()) --first;
  while (end != all.end() && end->is_row()) ++end;
  if (first != all.begin() && first[-1].kind == Kind::doubtful) (--first)->kind = Kind::row;
  if (is_plaintext) {
    const auto comment =
        std::find_if(std::make_reverse_iterator(first), all.rend(),
                     [](const DrawnLine& line) { return line.kind != Kind::blank; });
    if (comment != all.rend() && trim(comment->text).starts_with('!')) first = comment.base();
  }
  const auto index = first - all.begin();
  move_tail(all, end, page.below);
  move_tail(all, all.begin() + index, page.rows);
  return page;
}

DrawingReader::Page DrawingReader::take_frame(const ParseContext& context) {
  const Layout& layout = lines_->layout();
  Page page{std::exchange(next_above_, {}), {}, {}, std::exchange(next_label_, {})};
  const std::optional<Size> size = context.frame_size();
  FrameCutter cutter(layout.row_gap);
  LineBudget budget;
  std::int64_t height = 0;
  for (bool is_full = false; const DrawnLine* const line = lines_->peek();) {
    if (cutter.begins_frame(*line) ? height > 0 : is_full && line->is_row()) break;
    budget.add(*line, context.lines.name());
    if (!line->is_row()) {
      (height == 0 ? page.above : page.below).push_back(lines_->take());
      continue;
    }
    if (height++ == 0 && !page.above.empty() && page.above.back().kind == Kind::doubtful)
      move_tail(page.above, page.above.end() - 1, page.rows);
    // With nothing between frames, only their size can part them.
    is_full = size && (std::cmp_equal(line->cells, size->width)
                           ? height == size->height
                           : Integer(size->width) * size->height == line->cells);
    std::ranges::move(std::exchange(page.below, {}), std::back_inserter(page.rows));
    page.rows.push_back(lines_->take());
  }

  if (layout.labels_follow) page.label = label_in(page.below);
  if (!layout.labels_follow && !page.label) page.label = label_in(page.above);
  if (lines_->peek() == nullptr) return page;
  if (!layout.labels_follow) next_label_ = label_in(page.below);
  // What touches this frame is its own, and the rest goes with the next.
  const auto blank = std::ranges::find(page.below, Kind::blank, &DrawnLine::kind);
  move_tail(page.below, blank == page.below.end() ? page.below.begin() : blank, next_above_);
  return page;
}

/// The one that is nearest to its frame.
std::optional<Integer> DrawingReader::label_in(const Lines& lines) const {
  std::optional<Integer> number;
  for (const DrawnLine& line : lines) {
    const auto label = line.kind == Kind::label ? find_label(line.text) : std::nullopt;
    if (label && label->rank == lines_->layout().label_rank &&
        !(number && lines_->layout().labels_follow))
      number = label->number;
  }
  return number;
}

void DrawingReader::read_caption(const DrawnLine& line, bool is_above, const ParseContext& context,
                                 Record& record) {
  if (GlyphTally(line.text).is_empty()) return;
  const Place place{context.lines.name(), line.number};
  const std::vector<std::int64_t> numbers =
      line.kind == Kind::border ? std::vector<std::int64_t>{} : bare_numbers(line.text);
  if (numbers.size() != 2) record.add_any_comment(line.as_written(), place);
  // Among frames, a lone number counts them or their cells.
  const bool is_count = numbers.size() == 1 &&
                        (!is_above || previous_ || (lines_->layout().is_trace && numbers[0] <= 1));
  if (!numbers.empty() && !is_count) facts_.read_numbers(numbers, place);
  if (numbers.empty() && !is_claim(line.text)) facts_.read_line(line.text, place, context);
}

Record DrawingReader::read_page(Page& page, const ParseContext& context) {
  const SortingRules& sorting = lines_->layout().sorting;
  if (sorting.style == RowStyle::board && states_dimensions(page.rows)) {
    const auto second = std::find_if(page.rows.begin() + 1, page.rows.end(),
                                     [](const DrawnLine& line) { return line.is_row(); });
    page.above.insert(page.above.end(), page.rows.begin(), second);
    page.rows.erase(page.rows.begin(), second);
  }
  const Rows rows = page.rows;
  Record record = context.new_record(Format::grid);
  record.place.line = std::ranges::find_if(rows, [](const DrawnLine& line) {
                        return line.kind != Kind::blank;
                      })->number;
  record.is_in_series = previous_.has_value();
  read_grid_rows(rows, sorting.style, lines_->glyphs(), context, record);
  if (record.is_board && std::ranges::none_of(rows, &DrawnLine::is_styled) &&
      record.glyphs.are_plain())
    record.last_line = rows.back().number;

  const std::optional<Size> size = context.frame_size();
  const bool fills_board = size &&
                           Integer(size->width) * size->height == record.extent.value().width &&
                           context.blocks == Blocks::frames;
  if (record.extent.value().height == 1 && record.is_board &&
      (lines_->has_brackets() || fills_board))
    fold_flat_row(record, size);
  const bool is_parted = trim(rows[0].text).size() > 2;
  if (sorting.glyphs.use("1") && is_parted && !rows[0].is_dressed)
    warn_if_like_cell_list(record, context);
  if (lines_->glyphs().dead.empty() && !previous_ &&
      std::ranges::any_of(rows, &DrawnLine::is_multicoloured))
    context.warn(record.place,
                 "these cells have one glyph and several colours, and all are read as live; have "
                 "the program print two glyphs");

  for (const DrawnLine& line : page.above) read_caption(line, true, context, record);
  for (const DrawnLine& line : page.below) read_caption(line, false, context, record);
  facts_.apply(record, context);
  return record;
}

void DrawingReader::require_like_first(const Record& record) {
  if (!extent_ || labels_.has_fallen()) extent_ = record.extent;
  if (record.extent == extent_) return;
  const Box& box = record.extent.value();
  throw Error(formatted("this grid is {}x{}, but the first is {}x{}; frames must be equal, and a "
                        "blank line must not split one",
                        box.width, box.height, extent_->width, extent_->height),
              record.place);
}

std::optional<Record> DrawingReader::next(const ParseContext& context) {
  if (!lines_) lines_.emplace(context);
  const Layout& layout = lines_->layout();
  for (;;) {
    Page page = layout.is_trace ? take_frame(context) : take_whole_file(context);
    if (page.rows.empty()) {
      if (!previous_) refuse_text_alone(page.above, context.lines.name());
      return std::nullopt;
    }
    // Stray blank lines among counted rows are no frame.
    const bool is_stray = layout.sorting.style == RowStyle::counted &&
                          page.rows.size() < layout.sorting.height &&
                          std::ranges::none_of(page.rows, &DrawnLine::has_live);
    if (is_stray) {
      next_above_.insert(next_above_.begin(), page.above.begin(), page.above.end());
      if (!next_label_) next_label_ = page.label;
      continue;
    }
    Record record = read_page(page, context);
    const bool repeats_last = record.pattern == previous_;
    // A heading such as "Final state" over the last frame again.
    if (layout.label_rank && !page.label && repeats_last && lines_->peek() == nullptr &&
        record.claims.empty())
      return std::nullopt;
    if (layout.label_rank) record.label = labels_.next(page.label, repeats_last);
    if (layout.is_trace) require_like_first(record);
    previous_ = record.pattern;
    return record;
  }
}

}  // namespace life
