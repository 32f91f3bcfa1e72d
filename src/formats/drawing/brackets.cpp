// Arrays as programming languages print them.
#include <memory>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"
#include "formats/drawing/border.hpp"
#include "formats/parse_context.hpp"

namespace life {
namespace {

constexpr std::string_view kBetweenGroups = " \t,;";

bool is_opening(char c) { return c == '[' || c == '(' || c == '{'; }
bool is_closing(char c) { return c == ']' || c == ')' || c == '}'; }

/// Without a name such as `array`, `set` or `Point` at its end.
std::string_view without_type(std::string_view text) {
  text = trim(text);
  const std::size_t start = text.find_last_of(" \t,;:=.") + 1;
  const bool is_type =
      has_word("array tensor matrix set frozenset cell point pos position coord vec vec!",
               to_lower(text.substr(start)));
  return is_type ? trim(text.substr(0, start)) : text;
}

/// Whether the line opens an array, and is no sentence that happens to have brackets.
bool opens_array(std::string_view line) {
  const std::string_view rest(std::ranges::find_if(line, is_opening), line.end());
  const std::string_view caption = without_type({line.data(), rest.data()});
  if (rest.empty() || has_comment_marker(trim(line))) return false;
  const bool is_remark = rest[0] == '(' && !rest.starts_with("()") && !contains(rest, ',');
  if (!caption.empty() &&
      (is_remark || !(caption.ends_with(':') || caption.ends_with('=') || find_label(caption))))
    return false;
  std::string_view tail = rest.substr(rest.find_last_of("[({])}") + 1);
  const bool is_closed = is_closing(tail.data()[-1]);
  take_separators(tail);
  return is_closed ? tail.empty() : !has_prose(plain_word(take_until_separator(tail)));
}

class BracketParser {
 public:
  BracketParser(LineSource source, std::string file)
      : source_(std::move(source)), file_(std::move(file)) {}

  std::optional<TextLine> next() {
    for (;;) {
      if (rest_.empty()) {
        std::optional<TextLine> line = source_();
        if (!line && depth_ > 0)
          throw Error("the brackets do not match; the file may be cut short",
                      {file_, line_.number});
        if (!line || (depth_ == 0 && !opens_array(line->text))) return line;
        line_ = std::move(*line);
        rest_ = line_.text;
        item_.weight += line_.weight;
        item_.starts_frame = item_.starts_frame || line_.starts_frame;
        item_.text = trim(item_.text).empty() ? "" : std::move(item_.text) + ' ';
      }
      if (auto piece = parse_more()) return piece;
    }
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view text = rest_.substr(0, size);
    rest_.remove_prefix(text.size());
    line_.column += count_characters(text);
    stop_point(text.size() / 8 + 4);
    return text;
  }

  void add_to_item(std::size_t size) {
    if (item_.text.empty())
      std::tie(item_.number, item_.column) = std::pair(line_.number, line_.column);
    item_.text += take(size);
  }

  TextLine take_item(Enclosure enclosure) {
    TextLine piece = std::exchange(item_, {});
    piece.is_verbatim = false;
    piece.enclosure = enclosure;
    piece.is_in_parentheses = rest_.starts_with(')');
    if (enclosure == Enclosure::none) std::swap(piece.weight, item_.weight);
    return piece;
  }

  /// What stands between two groups is a caption, or else a fault that the rows' parser will name.
  std::optional<TextLine> take_between() {
    std::string_view text = without_type(item_.text);
    take_any(text, kBetweenGroups);
    const bool is_fault = depth_ > 0 && (text.starts_with(':') || !has_any(text, ":="));
    if (!text.empty() && !text.starts_with("dtype"))
      return take_item(is_fault ? Enclosure::matrix : Enclosure::none);
    item_.text.clear();
    return std::nullopt;
  }

  /// A string of several cells is a row of its own.
  std::optional<TextLine> parse_string() {
    const std::size_t end = rest_.find(rest_[0], 1);
    const std::string_view inner = rest_.substr(1, end - 1);
    if (end == rest_.npos || inner.empty() || first_grapheme(inner) == inner || has_prose(inner) ||
        trim(rest_.substr(end + 1, 4)).starts_with(':') || !has_only(item_.text, kBetweenGroups)) {
      add_to_item(end == rest_.npos ? 1 : end + 1);
      return std::nullopt;
    }
    take(1);
    item_.text.clear();
    add_to_item(inner.size());
    take(1);
    is_innermost_ = false;
    return take_item(Enclosure::matrix);
  }

  std::optional<TextLine> parse_more() {
    const auto is_mark = [this](char c) {
      return is_opening(c) || is_closing(c) || (depth_ > 0 && (c == '"' || c == '\''));
    };
    add_to_item(static_cast<std::size_t>(std::ranges::find_if(rest_, is_mark) - rest_.begin()));
    if (rest_.empty()) return depth_ == 0 ? take_between() : std::nullopt;
    if (rest_[0] == '"' || rest_[0] == '\'') return parse_string();
    const bool opens = is_opening(rest_[0]);
    if (depth_ == 0 && !opens)
      throw Error("this bracket closes nothing; remove it",
                  {file_, line_.number, line_.column + 1});
    if (depth_ == 0) flat_depth_ = without_type(item_.text) == trim(item_.text) ? 1 : 2;
    auto piece = opens || !is_innermost_
                     ? take_between()
                     : take_item(depth_ > flat_depth_ ? Enclosure::matrix : Enclosure::brackets);
    if (!std::exchange(is_innermost_, opens) && !opens) item_.starts_frame = true;
    depth_ += opens ? 1 : -1;
    take(1);
    return piece;
  }

  LineSource source_;
  std::string file_;
  TextLine line_;
  std::string_view rest_;
  TextLine item_;  // since the last bracket, perhaps over several lines
  std::int64_t depth_ = 0;
  std::int64_t flat_depth_ = 1;  // 2 within `array(`
  bool is_innermost_ = false;
};

}  // namespace

LineSource inside_brackets(LineSource source, const std::string& file) {
  return [parser = std::make_shared<BracketParser>(std::move(source), file)] {
    return parser->next();
  };
}

}  // namespace life
