#include "formats/pairs.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "formats/captions.hpp"

namespace life {
namespace {

constexpr std::string_view kRowWords = "y r i row rows";
constexpr std::string_view kColumnWords = "x c j col cols column columns";

class PairParser {
 public:
  explicit PairParser(std::string_view text) : rest_(text) {}

  bool parse(PairLine& line) {
    while (!rest_.empty()) {
      stop_point();
      const char c = rest_[0];
      if (is_digit(c) || c == '-' || c == '+') {
        if (!take_number(line)) return false;
      } else if (is_letter(c)) {
        if (!take_name(line)) return false;
      } else if (!take_mark(c, line)) {
        return false;
      }
    }
    line.is_whole_list = line.depth_change == 0 &&
                         (deepest_ > 1 || (deepest_ == 1 && (line.pairs.empty() || is_quoted_)));
    // Without brackets, several pairs on a line need two kinds of separator, or they are a row.
    const bool is_grouped = deepest_ > 0
                                ? ungrouped_ == 0 || is_quoted_
                                : line.pairs.size() <= 1 ||
                                      (commas_ == line.pairs.size() && inner_commas_ == commas_) ||
                                      line.rows_first;
    return !first_ && is_grouped && (!line.pairs.empty() || has_bracket_);
  }

 private:
  bool take_number(PairLine& line) {
    take_prefix(rest_, "+");
    std::int64_t value = 0;
    const auto [end, failure] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    const std::string_view digits(rest_.data(), end);
    if (failure != std::errc() || value > kMaxCoordinate || value < -kMaxCoordinate ||
        (digits.size() > 1 && digits[0] == '0'))
      return false;
    rest_.remove_prefix(digits.size());
    take_prefix(rest_, ".0");
    if (!rest_.empty() && (is_digit(rest_[0]) || is_letter(rest_[0]) || rest_[0] == '-'))
      return false;
    if (!first_) {
      first_ = value;
      return true;
    }
    line.pairs.push_back({*std::exchange(first_, std::nullopt), value});
    ungrouped_ += pairs_in_group_++ > 0 ? 1 : 0;
    return true;
  }

  bool take_name(PairLine& line) {
    const std::string name = to_lower(rest_.substr(
        0, static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_letter) - rest_.begin())));
    rest_.remove_prefix(name.size());
    line.is_bare = false;
    if (has_word("set frozenset cell point pos position coord vec", name))
      return trim(rest_).find_first_of("({[") == 0;
    if (!first_) line.rows_first = has_word(kRowWords, name);
    return (has_word(kRowWords, name) || has_word(kColumnWords, name)) &&
           trim(rest_).find_first_of(":=\"'") == 0;
  }

  bool take_mark(char c, PairLine& line) {
    rest_.remove_prefix(1);
    const bool opens = c == '(' || c == '[' || c == '{';
    if (opens || c == ')' || c == ']' || c == '}') {
      deepest_ = std::max(deepest_, line.depth_change += opens ? 1 : -1);
      has_bracket_ = true;
      line.is_bare = false;
      pairs_in_group_ = 0;
      return !first_;
    }
    commas_ += c == ',' ? 1 : 0;
    inner_commas_ += c == ',' && first_ ? 1U : 0U;
    is_quoted_ = is_quoted_ || ((c == '"' || c == '\'') && pairs_in_group_ > 1);
    return std::string_view(" \t,;\"'").find(c) != std::string_view::npos ||
           ((c == ':' || c == '=') && line.rows_first);
  }

  std::string_view rest_;
  std::optional<std::int64_t> first_;
  int deepest_ = 0;
  bool has_bracket_ = false;
  bool is_quoted_ = false;  // as in ['1,2', '3,4']
  std::size_t pairs_in_group_ = 0;
  std::size_t ungrouped_ = 0;
  std::size_t commas_ = 0;
  std::size_t inner_commas_ = 0;
};

}  // namespace

std::optional<PairLine> PairLine::parse(std::string_view text) {
  PairLine line;
  if (PairParser(text).parse(line)) return line;
  const std::size_t bracket = text.find_first_of("([{");
  std::size_t mark = text.substr(0, bracket).find_last_of(":=");
  if (mark == std::string_view::npos && find_label(text.substr(0, bracket))) mark = bracket - 1;
  if (bracket == std::string_view::npos || mark == std::string_view::npos) return std::nullopt;
  line = {};
  line.caption = text.substr(0, mark + 1);
  if (!PairParser(text.substr(mark + 1)).parse(line)) return std::nullopt;
  return line;
}

std::optional<bool> axes_in_heading(std::string_view line) {
  std::vector<Token> tokens = tokens_of(line);
  std::erase_if(tokens, [](const Token& token) { return has_word("and then", token.text); });
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const bool rows_first = has_word(kRowWords, tokens[i].text);
    if ((rows_first || has_word(kColumnWords, tokens[i].text)) &&
        has_word(rows_first ? kColumnWords : kRowWords, tokens[i + 1].text))
      return rows_first;
  }
  return std::nullopt;
}

}  // namespace life
