// Larger than Life, in the notations of MCell, Kellie Evans and Catagolue, and the higher-range
// one.
#include <algorithm>
#include <cstdlib>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/error.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

using Counts = CountingRule::Counts;
using Weights = std::vector<std::int8_t>;

constexpr std::string_view kExample = "R5,C0,M1,S34..58,B34..45,NM";
constexpr std::string_view kShapes = "MNC2+X*#BDHA3L";

/// Whether the cell at (x, y) is a neighbour. A triangle points up where x + y is even.
bool is_in_shape(char shape, int r, int x, int y) {
  const bool on_axis = x == 0 || y == 0;
  const bool on_diagonal = std::abs(x) == std::abs(y);
  switch (shape) {
    case 'N': return std::abs(x) + std::abs(y) <= r;
    case 'C': return x * x + y * y <= r * r + r;
    case '2': return x * x + y * y <= r * r;
    case '+': return on_axis;
    case 'X': return on_diagonal;
    case '*': return on_axis || on_diagonal;
    case '#': return std::abs(x) == 1 || std::abs(y) == 1;
    case 'B': return (x + y) % 2 != 0;
    case 'D': return (x + y) % 2 == 0;
    case 'H': return std::abs(x - y) <= r;
    case 'A': return on_axis || x == y;
    case '3': return (on_axis && x + y < 0) || (x == y && x > 0);
    case 'L': return std::abs(y) <= r && std::abs(x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y);
    default: return true;
  }
}

/// In order, with those that touch joined.
std::vector<Counts> tidied(std::vector<Counts> list) {
  std::ranges::sort(list, {}, &Counts::first);
  std::vector<Counts> tidy;
  for (const Counts& counts : list) {
    if (counts.first > counts.last) continue;
    if (tidy.empty() || counts.first > tidy.back().last + 1) tidy.push_back(counts);
    tidy.back().last = std::max(tidy.back().last, counts.last);
  }
  return tidy;
}

std::string listed(const std::vector<Counts>& list) {
  std::string text;
  for (const auto [first, last] : list)
    text += formatted("{}{}{}", text.empty() ? "" : ",", first,
                      last > first ? formatted("-{}", last) : "");
  return text;
}

/// Like `r2b6t8s5t9`, or with states, `g4r2b6t8s5t9`.
bool is_catagolue_spelling(std::string_view text) {
  const std::string lower = to_lower(text);
  std::string_view rest = lower;
  if (take_prefix(rest, "g") && take_digits(rest).empty()) return false;
  return take_prefix(rest, "r") && !take_digits(rest).empty() && rest.starts_with('b');
}

class LargerParser {
 public:
  explicit LargerParser(std::string_view text) : text_(text) {
    for (const char c : text)
      upper_ += is_letter(c) ? static_cast<char>(to_lower(c) - 'a' + 'A') : c;
    rest_ = upper_;
  }

  Rule parse() {
    if (is_digit(text_[0])) {
      read_limits(",,,", kExample);
    } else if (is_catagolue_spelling(text_)) {
      if (take("G")) states_ = number(2, 256);
      take("R");
      read_limits("BST", "r5b34t45s34t58");
    } else {
      read_lettered();
    }
    if (!trim(rest_).empty())
      fail("write it like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45");
    const std::string name =
        middle_ ? formatted("R{},C{},M{},S{}..{},B{}..{},N{}", range_, states_ == 2 ? 0 : states_,
                            *middle_, survivals_[0].first, survivals_[0].last, births_[0].first,
                            births_[0].last, shape_)
                : formatted("R{},C{},S{},B{}{}", range_, states_ == 2 ? 0 : states_,
                            listed(tidied(survivals_)), listed(tidied(births_)),
                            shape_ == "M" ? "" : ",N" + shape_);
    return WideRule{.counting = counting_rule()}.into_rule(Rule::Family::larger_than_life, name,
                                                           static_cast<unsigned>(states_));
  }

 private:
  [[noreturn]] void fail(std::string_view remedy) const {
    throw malformed_rule(text_, text_.size() - rest_.size(), remedy, "the Larger than Life rule");
  }
  [[noreturn]] void refuse(const std::string& problem) const {
    throw Error(formatted("the Larger than Life rule {} {}", quote(text_), problem));
  }

  /// Spaces may stand around commas.
  bool take(std::string_view wanted) {
    std::string_view rest = rest_;
    for (const char c : wanted) {
      take_any(rest, " \t");
      if (!take_prefix(rest, {&c, 1})) return false;
    }
    take_any(rest, " \t");
    rest_ = rest;
    return true;
  }
  void expect(std::string_view wanted, std::string_view example = kExample) {
    if (!take(wanted)) fail(formatted("'{}' belongs there, as in {}", wanted, example));
  }
  [[nodiscard]] bool is_at_number() const { return !rest_.empty() && is_digit(rest_[0]); }
  std::int64_t number(std::int64_t least = 0, std::int64_t most = INT32_MAX) {
    const std::string_view start = rest_;
    std::int64_t value = 0;
    for (; is_at_number() && value <= most; rest_.remove_prefix(1))
      value = 10 * value + (rest_[0] - '0');
    if (rest_ != start && value >= least && value <= most) return value;
    rest_ = start;
    fail(most == INT32_MAX ? formatted("a count of {} or more belongs there", least)
                           : formatted("a number from {} to {} belongs there", least, most));
  }

  std::vector<Counts> counts() {
    std::vector<Counts> list;
    while (is_at_number()) {
      const std::int64_t first = number();
      list.push_back({first, take("..") || take("-") ? number(first) : first});
      const std::string_view end = rest_;
      if (middle_ || !take(",") || !is_at_number()) {
        rest_ = end;
        break;
      }
    }
    if (middle_ && list.empty()) fail("with M, give limits like S34..58");
    return list;
  }

  /// Kellie Evans's and Catagolue's: a range, and then the limits of births and of survivals, each
  /// after its mark.
  void read_limits(std::string_view marks, std::string_view example) {
    range_ = number(1, 500);
    middle_ = 1;
    for (std::vector<Counts>* list : {&births_, &survivals_}) {
      expect(marks.substr(list == &births_ ? 0 : 1, 1), example);
      const std::int64_t first = number();
      expect(marks.substr(2), example);
      list->push_back({first, number(first)});
    }
  }

  void read_lettered() {
    expect("R");
    range_ = number(1, 500);
    expect(",C");
    states_ = std::max<std::int64_t>(number(0, 256), 2);
    if (take(",M")) middle_ = number(0, 1);
    expect(",S");
    survivals_ = counts();
    expect(",B");
    births_ = counts();
    if (!take(",N")) return;
    if (middle_ && (rest_.starts_with('@') || rest_.starts_with('W')))
      fail("a drawn neighbourhood goes without M");
    if (rest_.starts_with('G'))
      refuse("has a Gaussian neighbourhood, which does not run here; give its weights after NW");
    const bool is_drawn = rest_.starts_with('@') || rest_.starts_with('W');
    if (!is_drawn && (rest_.empty() || !contains(kShapes, rest_[0])))
      fail(formatted("N takes one of {}, or @ or W and hexadecimal digits", kShapes));
    shape_ = rest_.substr(0, is_drawn ? rest_.find_first_not_of("0123456789ABCDEF", 1) : 1);
    rest_.remove_prefix(shape_.size());
    digits_ = shape_.substr(1);
    if (is_drawn && (rest_.starts_with('H') || rest_.starts_with('L'))) {
      shape_ += rest_[0];
      rest_.remove_prefix(1);
    }
    if (shape_[0] == 'W' && take(","))
      refuse("has weights for its states, which do not run here; only state 1 can count");
  }

  /// Each position has a bit, or one or two digits whose top bit is a sign.
  [[nodiscard]] Weights drawn_weights(std::size_t positions) const {
    const bool is_weighted = shape_[0] == 'W';
    const std::size_t least = is_weighted ? positions : (positions - 1) / 4;
    if (digits_.size() != least && !(is_weighted && digits_.size() == 2 * least)) {
      refuse(formatted("has {} after N{}; at range {} it needs {}{}",
                       plural(digits_.size(), "digit"), shape_[0], range_, least,
                       is_weighted ? formatted(" or {}", 2 * least) : ""));
    }
    const auto digit = [&](std::size_t i) {
      return is_digit(digits_[i]) ? digits_[i] - '0' : digits_[i] - 'A' + 10;
    };
    Weights weights;
    for (std::size_t i = 0; i < positions - (is_weighted ? 0 : 1); ++i) {
      const bool is_long = digits_.size() > least;
      const int sign = is_long ? 128 : 8;
      const int value = !is_weighted ? digit(i / 4) >> (3 - i % 4) & 1
                                     : (is_long ? 16 * digit(2 * i) + digit(2 * i + 1) : digit(i));
      weights.push_back(static_cast<std::int8_t>(value >= sign ? sign - value : value));
    }
    if (!is_weighted) weights.insert(weights.begin() + std::ssize(weights) / 2, 0);
    return weights;
  }

  [[nodiscard]] CountingRule counting_rule() const {
    const auto r = static_cast<int>(range_);
    const int reach = shape_ == "L" ? 2 * r : r;
    const int side = 2 * reach + 1;
    const bool is_named = contains(kShapes, shape_[0]);
    Weights weights =
        is_named ? Weights()
                 : drawn_weights(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    // A named shape takes in the cell itself, which makes its rows unbroken.
    for (int i = 0; is_named && i < side * side; ++i)
      weights.push_back(i == side * side / 2 ||
                                is_in_shape(shape_[0], r, i % side - reach, i / side - reach)
                            ? 1
                            : 0);
    std::int64_t most = 0;
    for (const std::int8_t weight : weights) most += std::max<std::int64_t>(weight, 0);
    const auto fitted = [&](std::vector<Counts> list, std::int64_t more, std::int64_t least) {
      for (auto& [first, last] : list) {
        if (last > most)
          refuse(
              formatted("has the count {}, but its neighbourhood holds {} at most; mend the count",
                        last, most));
        first = std::max(first + more, least);
        last = std::min(last + more, most);
      }
      return tidied(std::move(list));
    };
    const std::int64_t itself = is_named ? 1 : 0;
    CountingRule rule{static_cast<unsigned>(reach),
                      {weights},
                      fitted(births_, 0, 0),
                      fitted(survivals_, middle_ == 1 ? 0 : itself, itself)};
    if (shape_.ends_with('L')) {
      Weights& flipped = rule.weights.emplace_back();
      for (auto row = weights.end(); row != weights.begin(); row -= side)
        flipped.insert(flipped.end(), row - side, row);
    }
    return rule;
  }

  std::string_view text_;
  std::string upper_;
  std::string_view rest_;
  std::int64_t range_ = 1;
  std::int64_t states_ = 2;
  std::optional<std::int64_t> middle_;  // in the notations that say whether the cell counts itself
  std::vector<Counts> survivals_;
  std::vector<Counts> births_;
  std::string shape_ = "M";
  std::string digits_;
};

}  // namespace

bool resembles_larger_than_life(std::string_view text) {
  const auto commas = std::ranges::count(text, ',');
  if (commas == 0) return is_catagolue_spelling(text);
  return is_digit(text[0]) ? commas == 4 : to_lower(text[0]) == 'r' && is_digit(text[1]);
}

std::optional<Rule> parse_larger_than_life(std::string_view text) {
  if (!resembles_larger_than_life(text)) return std::nullopt;
  return LargerParser(text).parse();
}

}  // namespace life
