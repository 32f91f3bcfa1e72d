#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/rle/rle_data.hpp"

namespace life {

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
    std::string runs = std::string(text) + '$';
    std::ranges::replace_if(
        runs, [](char c) { return c == 'O' || c == '*'; }, 'o');
    std::string_view rest = runs;
    with_place(lines.place_of(text), [&] { decoder.decode(rest); });
  }
  if (!has_rows) return std::nullopt;
  record.pattern = decoder.take();
  return record;
}

}  // namespace life
