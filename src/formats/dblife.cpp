#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/rle/rle_data.hpp"
#include "formats/table.hpp"

namespace life {
namespace {

/// Tells a file with a count from a drawing in which one digit was typed by mistake.
class TypoFinder {
 public:
  void add_row(std::string_view row, const LineReader& lines) {
    const auto* const digit = std::ranges::find_if(row, is_digit);
    digits_ += std::ranges::count_if(row, is_digit);
    if (digit != row.end()) {
      place_ = lines.place_of({digit, row.end()});
      counted_width_ = row.size();
    } else if (!row.empty()) {
      widths_.insert(row.size());
    }
  }

  void warn(const ParseContext& context) const {
    // The digit may stand in place of a cell, or between two.
    const bool is_rectangle = widths_.size() == 1 && (widths_.contains(counted_width_) ||
                                                      widths_.contains(counted_width_ - 1));
    if (digits_ == 1 && !context.options.format &&
        (is_rectangle || format_for_path(context.lines.name()) == Format::cells))
      context.warn(place_,
                   "this digit is read as a count, as in dblife, but it could be a mistyped cell; "
                   "fix it, or give <<from=dblife>>");
  }

 private:
  std::ptrdiff_t digits_ = 0;
  Place place_;
  std::size_t counted_width_ = 0;
  std::set<std::size_t> widths_;  // of the rows with no digit
};

}  // namespace

Evidence recognise_dblife(Opening lines) {
  bool has_count = false;
  bool has_live = false;
  for (const std::string& line : lines) {
    if (line.empty() || !has_only(line, "0123456789.O*") || is_digit(line.back()))
      return Evidence::none;
    // A lone 0 or 1 is more likely a mistyped cell.
    has_count =
        has_count || has_any(line, "23456789") || contains(line, "10") || contains(line, "11");
    has_live = has_live || has_any(line, "O*");
  }
  return has_count && has_live ? Evidence::suggests : Evidence::none;
}

std::optional<Record> read_dblife(const ParseContext& context) {
  LineReader& lines = context.lines;
  Record record = context.new_record(Format::dblife);
  RleDecoder decoder({});
  TypoFinder typos;
  bool has_rows = false;
  while (const auto line = lines.next()) {
    const std::string_view text = trim(*line);
    if (has_comment_marker(text)) {
      record.add_comment_line(text, lines.place());
      continue;
    }
    if (text.empty() && !has_rows && record.note_lines.empty()) continue;
    if (!text.empty() && !std::exchange(has_rows, true)) record.place = lines.place();
    const std::size_t bad = text.empty() || !is_digit(text.back())
                                ? text.find_first_not_of("0123456789.O*")
                                : text.size() - 1;
    if (bad != std::string_view::npos)
      throw Error(formatted("{} is not a cell; dblife has . and O, each perhaps after a count",
                            quote_first(text.substr(bad))),
                  lines.place_of(text.substr(bad)));
    typos.add_row(text, lines);
    std::string runs = std::string(text) + '$';
    std::ranges::replace_if(
        runs, [](char c) { return c == 'O' || c == '*'; }, 'o');
    std::string_view rest = runs;
    with_place(lines.place_of(text), [&] { decoder.decode(rest); });
  }
  if (!has_rows) return std::nullopt;
  typos.warn(context);
  record.pattern = decoder.take();
  return record;
}

}  // namespace life
