// The strict parser of lists of cells, whose brackets have been taken off.
#include <algorithm>
#include <set>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "formats/drawing/dialect.hpp"

namespace life {
namespace {

/// From a heading such as `x,y,alive`, or any text that has `row column` in it. Otherwise empty.
std::vector<ListField> columns_in(std::string_view heading) {
  std::vector<ListField> columns;
  for (std::string_view rest = heading.substr(0, 256); take_separators(rest), !rest.empty();)
    columns.push_back(field_named(take_until_separator(rest)));
  if (!has_comment_marker(heading) && count_delimiters(heading) + 1 == columns.size() &&
      std::ranges::count(columns, ListField::x) == 1 &&
      std::ranges::count(columns, ListField::y) == 1)
    return columns;
  columns.clear();
  for (const std::string& word : words_of_name(heading.substr(0, 256), "and then"))
    columns.push_back(field_named(word));
  const auto first = std::ranges::adjacent_find(
      columns, [](ListField a, ListField b) { return a != b && std::max(a, b) == ListField::y; });
  return {first, first == columns.end() ? first : first + 2};
}

/// As `generation,population` does, whose first column counts time.
bool heads_figures(std::string_view heading) {
  const std::vector<std::string> words = words_of_name(heading.substr(0, 256), "");
  return words.size() > 1 && !has_comment_marker(heading) &&
         std::ranges::none_of(heading, is_digit) && label_rank(words[0]) &&
         (words.size() == 2 || count_delimiters(heading) == 1);
}

class ListParser {
 public:
  ListParser(Assembler& assembler, LineSource source, const Dialect& dialect)
      : assembler_(assembler),
        source_(std::move(source)),
        columns_(dialect.columns),
        lead_(dialect.layout.lead) {}

  bool parse_more() {
    const std::optional<TextLine> line = source_();
    if (!line) {
      if (!is_open() && !assembler_.has_frames() && !has_prose_ && !has_open_label_) {
        context_.warn(place_, "this list has no cells, so it is read as an empty pattern");
        assembler_.open_list(place_);
      }
      if (has_open_label_ && labels_lead_) assembler_.open_list(place_);
      assembler_.close_list();
      return false;
    }
    place_.line = line->number;
    const std::string_view text = trim(line->text);
    const bool is_bracketed = line->enclosure >= Enclosure::brackets;
    const bool is_empty_list = text.empty() && is_bracketed;
    if (line->starts_frame || is_empty_list ||
        (context_.is_trace() && (text.empty() || is_drawn_line(text))))
      assembler_.close_list();
    if (is_empty_list) {
      assembler_.open_list(place_);
      assembler_.close_list();
      has_open_label_ = false;
    } else if (read_listed_cells(text, columns_, cells_) && lead_-- <= 0) {
      add_cells(text);
    } else if (!text.empty()) {
      add_caption(text, is_bracketed);
    } else if (!is_open()) {
      assembler_.add_blank(line->number);
    }
    return true;
  }

 private:
  [[nodiscard]] bool is_open() const noexcept { return assembler_.has_open_list(); }

  void add_cells(std::string_view text) {
    if (columns_.empty() && std::ranges::none_of(text, is_letter)) {
      if (figures_heading_)
        context_.warn(*figures_heading_,
                      "by this heading the columns are figures, but they are read as the x and y "
                      "of cells; if that is right, give <<from=coords>>");
      Warnings(context_.options)
          .note(place_,
                "these cells are read as x y, with x across; if they are row and column, use "
                "<<from=rowcol>>");
      columns_ = {ListField::x, ListField::y};
    }
    for (const ListedCell& cell : cells_) assembler_.add_cell(cell, place_.line);
    has_open_label_ = false;
  }

  void add_caption(std::string_view text, bool is_bracketed) {
    std::optional<Label> label = find_label(text);
    const std::size_t numbers = bare_numbers(text).size();
    Facts facts;
    add_facts_in(text, place_, context_, facts);
    const auto digits = std::ranges::count_if(text, is_digit);
    const bool is_words = digits == 0 || digits < std::ranges::count_if(text, is_letter) ||
                          has_comment_marker(text) || is_drawn_line(text.substr(0, 2)) ||
                          !facts.empty() || (label && label->rank < Label::kWordless);
    if (is_bracketed  ? digits > 0 || !has_prose(text)
        : numbers > 0 ? is_open()
                      : !is_words || (contains(text, '$') && !has_prose(text)))
      throw Error(
          formatted("{} is not a cell; in a list, each is two whole numbers, like 3 4 or (3, 4)",
                    quote(text)),
          place_);
    if (label && label->rank <= label_rank_.value_or(label->rank)) {
      // A label with no cells under it is an empty frame.
      if (!label_rank_)
        labels_lead_ = (!is_open() && !assembler_.has_frames()) || label->number != 0;
      if (has_open_label_ && label->rank == label_rank_) assembler_.open_list(place_);
      assembler_.close_list();
      label_rank_ = label->rank;
      has_open_label_ = true;
    }
    if (columns_.empty()) columns_ = columns_in(text);
    figures_heading_ = heads_figures(text) ? std::optional(place_) : std::nullopt;
    has_prose_ = has_prose_ || (!label && !has_comment_marker(text));
    assembler_.add_text(text, place_.line, std::move(label));
  }

  Assembler& assembler_;
  const ParseContext& context_ = assembler_.context();
  LineSource source_;
  std::vector<ListField> columns_;
  std::int64_t lead_;
  Place place_{context_.lines.name()};
  std::vector<ListedCell> cells_;
  std::optional<int> label_rank_;
  std::optional<Place> figures_heading_;
  bool has_open_label_ = false;
  bool labels_lead_ = false;
  bool has_prose_ = false;
};

}  // namespace

ScoredDialect score_list(std::span<const TextLine> lines, const Border& border,
                         const ParseContext& context) {
  ScoredDialect list{{{border.margins, true}, Alphabet(), 0, {Layout::Shape::list}}};
  const std::optional<Format> format = context.options.format;
  if (format == Format::coords) list.dialect.columns = {ListField::x, ListField::y};
  if (format == Format::rowcol) list.dialect.columns = {ListField::y, ListField::x};
  // Pairs of 0 and 1 are a drawing two cells wide, even under its size, unless something says not.
  std::vector<ListField> columns = list.dialect.columns;
  std::vector<ListedCell> cells;
  std::set<std::string_view> different;
  std::vector<std::int64_t> size;  // the first pair, which may be one
  std::int64_t count = 0;
  std::int64_t within_size = 0;
  bool is_sure = !columns.empty();
  bool has_rows = false;
  for (const TextLine& line : lines) {
    const std::string_view text = trim(line.text);
    const std::vector<std::int64_t> numbers = bare_numbers(text);
    const bool is_bracketed = line.enclosure != Enclosure::none;
    const bool has_cells = read_listed_cells(text, columns, cells);
    if (has_cells || (is_bracketed && text.empty())) list.score += 2 * line.weight;
    if (!has_cells && columns.empty() && count == 0 && !has_comment_marker(text))
      columns = columns_in(text);
    has_rows = has_rows || (!has_cells && text.size() > 2 && is_all_glyphs(text));
    // A pair above a lone number is a size above a count.
    if (count == 1 && size.size() == 2 && numbers.size() == 1) list.dialect.layout.lead = 1;
    if (!has_cells) continue;
    const bool is_binary = has_only(text, "01 \t,;\"'") && cells.size() == 1 &&
                           (cells[0].x.size() + cells[0].y.size() == 2);
    if (count++ == 0 && !is_binary && !is_bracketed && numbers.size() == 2) size = numbers;
    if (size.size() == numbers.size() && !size.empty() &&
        std::ranges::equal(numbers, size, std::less()))
      ++within_size;
    is_sure = is_sure || !columns.empty() || line.is_in_parentheses ||
              (!is_binary && (count > 1 || size.empty()));
    different.insert(text);
  }
  const bool is_size =
      count == 1 ? has_rows
                 : std::ranges::is_permutation(size, std::array{std::int64_t{2}, count - 1});
  list.score = is_sure || (!size.empty() && !is_size) ? std::max<std::int64_t>(list.score, 1) : 0;
  if (const std::optional<Size> board = context.frame_size(); board || format) {
    if (board && std::ranges::is_permutation(size, std::array{board->width, board->height}))
      list.dialect.layout.lead = 1;
  } else if (list.score == 0 && count > 0 && size.empty() && std::ssize(different) == count) {
    list.doubt =
        "this is read as a drawing two cells wide, but it could be a list of cells; say which with "
        "<<from=grid>> or <<from=coords>>";
  } else if (list.score > 0 && count > 2 && within_size + 1 == count &&
             list.dialect.layout.lead == 0) {
    list.doubt =
        "this pair is read as a cell, but it could be the size of the board; give <<size=WxH>> if "
        "it is, or else <<from=coords>>";
  }
  return list;
}

FormatReader open_list(LineSource lines, const Dialect& dialect, const ParseContext& context) {
  return records_of<ListParser>(context, std::move(lines), dialect);
}

}  // namespace life
