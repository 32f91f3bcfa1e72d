// The strict parser of drawings: each line is a row, a caption or a border, or else an error.
#include <algorithm>

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/drawing/line_kind.hpp"
#include "io/limits.hpp"
#include "pattern/boxes.hpp"
#include "pattern/state_rows.hpp"

namespace life {
namespace {

using Shape = Layout::Shape;

/// The rows of one frame so far.
struct OpenFrame {
  GridPlace grid;
  bool may_be_heading;  // its first row
  StateRowBuilder cells = {};
  std::vector<std::pair<std::size_t, std::uint64_t>> rows = {};  // the width and the line of each
  std::size_t indent = SIZE_MAX;                                 // the least, in cells
  bool is_verbatim = true;
  Enclosure enclosure = {};
};

class RowParser {
 public:
  RowParser(Assembler& assembler, LineSource source, Dialect dialect)
      : assembler_(assembler), source_(std::move(source)), dialect_(std::move(dialect)) {}

  bool parse_more() {
    std::optional<TextLine> line = next_ ? std::exchange(next_, std::nullopt) : source_();
    if (!line) {
      if (doubtful_label_ && !numbers_rise_) throw Error(*doubtful_label_);
      end_frame();
      if (doubt_ && frames_ < 2) throw Error(*doubt_);
      return false;
    }
    line_ = std::move(*line);
    if (line_.starts_frame) add_border("");
    read_row();
    const bool is_own = row_.is_whole() && dialect_.border.encloses(line_);
    const bool is_blank = trim(line_.text).empty() || (!row_.fault && row_.states.empty());
    const bool has_width =
        row_.states.size() == width() || (is_blank ? dialect_.is_near_width(row_.states.size())
                                                   : line_.enclosure == Enclosure::matrix);
    if (line_.number == heading_line_ + 1 && has_only(line_.text, "|-: ") &&
        count_delimiters(line_.text) > 1) {
      add_border(line_.text);  // in Markdown, whatever the dead glyph
    } else if (is_own && (is_ragged() ? !is_blank || (has_width && layout().shape == Shape::placed)
                                      : has_width)) {
      add_row();
    } else if (is_blank) {
      add_blank();
    } else if (!add_row_beside_text()) {
      add_other(std::string(trim(line_.text)));
    }
    return true;
  }

 private:
  [[nodiscard]] const Layout& layout() const noexcept { return dialect_.layout; }
  [[nodiscard]] const Alphabet& alphabet() const noexcept { return dialect_.alphabet; }
  [[nodiscard]] std::size_t width() const noexcept { return dialect_.width; }
  [[nodiscard]] bool is_ragged() const noexcept { return layout().shape != Shape::board; }
  [[nodiscard]] Place place() const { return context_.at_line(line_.number); }

  /// The sample may have had only dead cells, or only live ones.
  void read_row() {
    alphabet().read(line_.text, row_);
    const auto& [live, dead] = alphabet().glyphs();
    if (!row_.fault || row_.fault->empty() || live.empty() == dead.empty() ||
        is_uniform(line_.text))
      return;
    const std::string glyph(first_grapheme(*row_.fault));
    if (meaning_of(glyph) != (live.empty() ? Meaning::live : Meaning::dead)) return;
    if (Alphabet larger = Alphabet(alphabet()).add(glyph, live.empty() ? 1 : 0);
        cells_in(line_, larger) == width())
      (dialect_.alphabet = std::move(larger)).read(line_.text, row_);
  }

  /// 0 if it is no row.
  [[nodiscard]] std::size_t cells_in(const TextLine& line, const Alphabet& glyphs) const {
    Row row;
    glyphs.read(line.text, row);
    const bool is_row = !row.fault && dialect_.border.encloses(line) &&
                        (!trim(line.text).empty() || row.states.size() == width());
    return is_row ? row.states.size() : 0;
  }

  [[nodiscard]] Error fault() const {
    Place at = place();
    if (row_.fault && !trim(line_.text).starts_with('!'))
      at.column = line_.column + count_characters({line_.text.data(), row_.fault->data()}) + 1;
    return Error(
        trim(line_.text).starts_with('!')
            ? "this looks like a row with ! for its first cell; fix it, or put a space after the !"
        : row_.fault ? alphabet().describe_fault(row_)
        : dialect_.border.encloses(line_)
            ? "this row is not as long as the others; make all rows equally long"
            : "this row lacks the margin that the others have, or is out of their order; fix it",
        at);
  }

  void warn_once(bool is_needed, const char* text) {
    if (is_needed && !std::exchange(has_warned_, true)) context_.warn(place(), text);
  }

  void add_row() {
    warn_once(row_.has_edge_comma && line_.margins == 0 && line_.enclosure == Enclosure::none,
              "the delimiter at the edge of this row is taken to add no cell; if it marks an empty "
              "column, fill that in, or give <<size=WxH>> <<at=0,0>>");
    warn_once(contains(line_.by_colour, "②") && trim(alphabet().glyphs().dead).empty() &&
                  alphabet().states() == 2,
              "these cells have one glyph and several colours, and all are read as live; have the "
              "program print two glyphs");
    const Size size = context_.frame_size().value_or(Size{});
    if (Integer(size.width) * size.height == row_.states.size() && size.height > 1 &&
        !is_ragged() && (context_.is_trace() || line_.enclosure == Enclosure::brackets)) {
      // The whole board is in this row.
      end_frame();
      line_.enclosure = Enclosure::matrix;
      line_.is_verbatim = false;
      for (std::span rest = row_.states; !rest.empty();
           rest = rest.subspan(static_cast<std::size_t>(size.width)))
        add_cells(rest.first(static_cast<std::size_t>(size.width)));
      return end_frame();
    }
    if (is_ragged() && alphabet().has_spaces())
      row_.states.erase(
          std::find_if(row_.states.rbegin(), row_.states.rend(), std::identity()).base(),
          row_.states.end());
    if (!layout().size || count_row(*layout().size)) add_cells(row_.states);
  }

  void add_cells(std::span<const std::uint8_t> states) {
    const std::size_t spaces = count_characters({line_.text.data(), trim(line_.text).data()});
    const std::size_t column = line_.column + (alphabet().has_spaces() ? 0 : spaces) + 1;
    if (!frame_) {
      // Blank lines above the first row are rows too, in plaintext only under a comment.
      if (layout().shape != Shape::placed && !follows_comment_) gap_ = 0;
      frame_ = {{{},
                 line_.number - std::min<std::uint64_t>(gap_, line_.number),
                 1 + layout().row_gap,
                 column,
                 alphabet().cell_width() + row_.gap},
                counted_columns(line_.text) > 1 || (alphabet().is_table() && !row_.has_live())};
    } else if (frame_->rows.size() == 1 && !is_ragged()) {
      frame_->grid.line_step = alphabet().is_table() ? 0 : line_.number - frame_->grid.first_line;
    }
    OpenFrame& frame = frame_.value();
    if (layout().shape == Shape::plaintext && column != frame.grid.first_column)
      throw Error("this row is indented unlike the first; use dots for its dead cells", place());
    if (is_ragged() && gap_ > layout().row_gap)
      frame.rows.resize(frame.rows.size() + gap_, {0, line_.number});
    gap_ = 0;
    if (frame.rows.size() >= limits::kDrawingLines)
      throw Error::limit("a drawing may have four million lines; use RLE for a taller one",
                         place());
    frame.cells.add_row(std::ssize(frame.rows), 0, states);
    frame.rows.emplace_back(states.size(), line_.number);
    ++rows_;
    if (layout().shape == Shape::picture)
      frame.indent = std::min(frame.indent, spaces / alphabet().glyphs().dead.size());
    frame.is_verbatim = frame.is_verbatim && line_.is_verbatim;
    frame.enclosure = line_.enclosure;
  }

  /// False for a line that the count leaves out of the frames.
  bool count_row(Size size) {
    const std::int64_t y =
        position_ < 0 ? size.height : position_ % (size.height + layout().between);
    ++position_;
    if (y == 0 || y == size.height) end_frame();
    if (y >= size.height ? row_.has_live() || !(is_ragged() || is_drawn_line(line_.text))
                         : is_ragged() && std::ssize(row_.states) > size.width)
      throw Error(
          formatted("this row lies beyond the {}x{} board; check <<size>> and <<in_glyphs>>",
                    size.width, size.height),
          place());
    return y < size.height;
  }

  void add_blank() {
    row_.states.clear();
    if (is_ragged() && layout().size) return add_row();
    if (++gap_ <= layout().row_gap && frame_) return;
    if (!is_ragged()) end_frame();
    if (!frame_)
      assembler_.add_blank(line_.number + 1 - std::min<std::uint64_t>(gap_, line_.number));
    position_ = -layout().lead;
  }

  void add_caption(std::string_view text, std::optional<Label> label = {}) {
    const bool follows_blank = frame_ && gap_ > 0;
    follows_comment_ = layout().shape == Shape::plaintext && text.starts_with('!');
    if (!follows_comment_) end_frame();
    if (follows_blank && !frame_) assembler_.add_blank(line_.number - 1);
    if (!frame_) gap_ = 0;
    position_ = -layout().lead;
    last_caption_ = line_.number;
    if (std::ranges::count(text, '|') > 1 && !is_drawn_line(text)) heading_line_ = line_.number;
    assembler_.add_text(text, line_.number, std::move(label));
  }

  /// With no text, for a screen that is cleared.
  void add_border(std::string_view text) {
    if (frame_ && frame_->rows.size() == 1 && layout().row_gap == 0 &&
        count_delimiters(line_.text) > 0 && contains(text, "--") && !contains(text, '+')) {
      // The first row of a Markdown table may be a heading, or cells.
      frame_->is_verbatim = false;
      if (frame_->may_be_heading) frame_.reset();
    } else if (text.empty() || !frame_ || is_ragged() || ++gap_ > layout().row_gap) {
      gap_ = 0;
      add_caption(text);
      assembler_.add_break();
    }
  }

  /// As in `Board: ..#..` or `..#..  Step 3`.
  bool add_row_beside_text() {
    const std::string_view whole = line_.text;
    // A prompt ends in a mark, or in a running program's output, perhaps in a letter.
    std::size_t mark = whole.find_last_of(":?>") + 1;
    for (std::size_t at = mark; at < whole.size() && context_.is_program_output; ++at) {
      if (is_letter(whole[at]) && !alphabet().state_of(whole.substr(at, 1))) mark = at + 1;
    }
    const std::size_t start = mark + (mark > 0 && whole.substr(mark).starts_with(' ') ? 1 : 0);
    const std::size_t end = std::min(whole.find("  ", whole.find_first_not_of(' ')), whole.size());
    for (const bool text_leads : {true, false}) {
      const std::string_view text = trim(text_leads ? whole.substr(0, start) : whole.substr(end));
      TextLine row{{std::string(text_leads ? whole.substr(start) : whole.substr(0, end)),
                    line_.number, false, false},
                   {},
                   dialect_.border.margins.size()};
      row.column = line_.column + (text_leads ? count_characters(whole.substr(0, start)) : 0);
      // A few digits after a colon are more likely a figure.
      if (is_ragged() || width() < (alphabet().state_of("0") ? 5 : 3) ||
          !(has_prose(text) ||
            (text_leads && !text.empty() && text.back() == '>' && context_.is_program_output)) ||
          cells_in(row, alphabet()) != width() ||
          (text_leads ? has_comment_marker(text) : is_uniform(row.text) && is_drawn_line(row.text)))
        continue;
      text_leads ? add_caption(text, find_label(text))
                 : assembler_.add_text(text, line_.number, find_label(text));
      next_ = std::move(row);
      return true;
    }
    return false;
  }

  void add_other(const std::string& text) {
    next_ = source_();
    const std::size_t below = next_ && !next_->starts_frame ? cells_in(*next_, alphabet()) : 0;
    const LineKind kind = kind_of(line_, row_, dialect_,
                                  {frame_ ? frame_->rows.back().first : below, frame_.has_value(),
                                   (frame_ && gap_ == 0) || below > 0, context_.is_trace()});
    if (kind == LineKind::faulty_row) throw fault();
    if (kind == LineKind::row) return add_row();
    // One that could be a row is a border only if it comes again after several rows, or under a
    // title, or among frames.
    if (kind == LineKind::doubtful_border && (row_.is_whole() || last_caption_ + 1 != line_.number))
      doubt_ = std::exchange(doubtful_text_, text) == text && rows_ > 1 ? std::nullopt
                                                                        : std::optional(fault());
    if (kind == LineKind::border || kind == LineKind::doubtful_border) return add_border(text);
    warn_once(
        frames_ == 0 && !frame_ &&
            count_delimiters(text) + 1 >= std::max<std::size_t>(width(), 4) && names_boards(text),
        "by these names, each row could be a whole board, but the table is read as one drawing");
    warn_once(kind == LineKind::doubtful_caption,
              "this line could be a row, but is not read as one; if it is, name its glyphs with "
              "<<in_glyphs>>");
    const bool is_in_brackets = line_.enclosure == Enclosure::brackets;
    std::optional<Label> label;
    if (kind == LineKind::label || kind == LineKind::doubtful_label)
      label = find_label(is_in_brackets ? '(' + text + ')' : text);
    if (label && label->rank == Label::kWordless) {
      // One that could be a row is a label only if it is one of a series.
      numbers_rise_ = numbers_rise_ || (last_number_ && label->number > *last_number_);
      last_number_ = label->number;
      if (kind == LineKind::doubtful_label && !doubtful_label_) doubtful_label_ = fault();
    }
    add_caption(text, std::move(label));
  }

  /// Whether a table's columns are like `id,cell_0,cell_1`, and not like `row,col0,col1`.
  static bool names_boards(std::string_view heading) {
    std::size_t numbers = 0;
    for (const std::string& word : words_of_name(heading, "row rows col column index unnamed")) {
      if (word.size() > 1 && !is_digit(word[0])) return std::ranges::any_of(heading, is_digit);
      numbers += is_digit(word[0]) ? 1U : 0U;
    }
    return numbers > count_delimiters(heading) + 1;
  }

  /// Most rows are right, so the middle width is the true one even when the first row is wrong.
  [[nodiscard]] std::size_t common_width(const OpenFrame& frame) const {
    auto sorted = frame.rows;
    std::ranges::nth_element(sorted, sorted.begin() + std::ssize(sorted) / 2);
    const std::size_t common = sorted[sorted.size() / 2].first;
    for (const auto& row : frame.rows) {
      if (row.first == common) continue;
      throw Error(
          formatted("this row has {}, but others have {}; {}", plural(row.first, "cell"), common,
                    row.first < common && &row == &frame.rows.back()
                        ? "the file may be cut short"
                        : "make all rows equally long"),
          context_.at_line(row.second));
    }
    return common;
  }

  void end_frame() {
    if (!frame_) return;
    OpenFrame frame = std::exchange(frame_, std::nullopt).value();
    Record record =
        context_.new_record(layout().shape == Shape::plaintext ? Format::cells : Format::grid);
    record.place.line = frame.rows[0].second;
    const std::size_t indent = layout().shape == Shape::picture ? frame.indent : 0;
    const std::size_t widest =
        is_ragged() ? std::ranges::max(frame.rows).first : common_width(frame);
    if (frame.enclosure == Enclosure::brackets && frame.rows.size() == 1 &&
        context_.frame_size() != Size{static_cast<std::int64_t>(widest), 1})
      throw Error(formatted("this is a flat list of {0} cells, which does not say how long a row "
                            "is; give the board with <<size=WxH>>, so that W times H is {0}",
                            widest),
                  record.place);
    record.pattern = frame.cells.take({-Integer(indent), 0});
    record.extent = frame.grid.box = {0, 0, widest - std::min(indent, widest), frame.rows.size()};
    frame.grid.first_column += indent * frame.grid.column_step;
    record.grid = frame.grid;
    record.is_board = !is_ragged() || layout().size;
    if (layout().shape == Shape::placed) {
      // Stray blank lines among counted rows are no frame.
      if (layout().size && record.pattern.empty() && std::ssize(frame.rows) < layout().size->height)
        return;
      record.extent = layout().size ? std::optional(box_of(*layout().size)) : std::nullopt;
      record.has_true_positions = !layout().size;
    }
    const auto& [live, dead] = alphabet().glyphs();
    if (alphabet().states() == 2 && !live.empty()) record.glyphs.live = live;
    if (alphabet().states() == 2 && !dead.empty() && !alphabet().is_table())
      record.glyphs.dead = dead;
    if (!is_ragged() && frame.is_verbatim && record.glyphs.are_plain() && !alphabet().has_spaces())
      record.last_line = frame.rows.back().second;
    ++frames_;
    assembler_.add_frame(std::move(record), frame.enclosure == Enclosure::matrix
                                                ? Assembler::Ending::marked
                                                : Assembler::Ending::guessed);
  }

  Assembler& assembler_;
  const ParseContext& context_ = assembler_.context();
  LineSource source_;
  Dialect dialect_;

  TextLine line_;
  Row row_;
  std::optional<TextLine> next_;
  std::optional<OpenFrame> frame_;
  std::uint64_t frames_ = 0;
  std::uint64_t rows_ = 0;
  std::size_t gap_ = 0;  // the blank lines and borders since the last row or caption
  std::int64_t position_ = -dialect_.layout.lead;  // among counted rows
  std::uint64_t last_caption_ = UINT64_MAX - 1;
  std::uint64_t heading_line_ = UINT64_MAX - 1;  // of a table
  bool follows_comment_ = false;
  bool has_warned_ = false;
  std::optional<Error> doubt_;  // about a border
  std::string doubtful_text_;
  std::optional<Error> doubtful_label_;
  std::optional<Integer> last_number_;  // of a label without words
  bool numbers_rise_ = false;
};

}  // namespace

FormatReader open_rows(LineSource lines, const Dialect& dialect, const ParseContext& context) {
  return records_of<RowParser>(context, std::move(lines), dialect);
}

}  // namespace life
