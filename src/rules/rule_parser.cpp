// Reads the notations for two-state rules, and names the families that are not.

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "life/error.hpp"
#include "life/rule.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

using namespace neighbourhood;

Error unsupported(std::string_view text, std::string_view family) {
  return Error(
      formatted("{} is {}; only two-state rules on the 3x3 neighbourhood run here, such "
                "as B3/S23",
                quote(text), family));
}

void refuse_other_families(std::string_view text) {
  refuse_foreign_family(text);
  if (resembles_larger_than_life(text)) {
    throw unsupported(text, "a Larger than Life rule, with a wider range");
  }
  if (resembles_generations(text)) {
    throw unsupported(text, "a Generations rule, with more than two states");
  }
  if (!is_word_not_notation(text)) return;
  std::vector<std::string_view> names;
  for (const NamedRule& rule : named_rules()) names.push_back(rule.name);
  const std::string_view guess = nearest(text, names);
  throw unsupported(text, formatted("an unknown name{} or a rule table, which needs a .rule file",
                                    guess.empty() ? "" : formatted(" (did you mean {}?)", guess)));
}

Rule::Table parse_wolfram(std::string_view text) {
  unsigned number = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (is_digit(text[i])) number = 10 * number + static_cast<unsigned>(text[i] - '0');
    if (!is_digit(text[i]) || number > 254 || (i + 1 == text.size() && number % 2 != 0)) {
      throw malformed_rule(text, i, "W takes an even number from 0 to 254");
    }
  }
  return wolfram_table(number);
}

/// B/S notation: two lists of neighbour counts, each count perhaps narrowed by Hensel's letters.
class BirthSurvivalParser {
 public:
  explicit BirthSurvivalParser(std::string_view text) : text_(text), end_(text.size()) {
    const char last = to_lower(text.back());
    if (last == 'h' || last == 'v') {
      neighbours_ = last == 'h' ? kHexagonal : kVonNeumann;
      --end_;
    }
  }

  Rule::Table parse() {
    const List first = read_list();
    const bool separated = take('/') || take('_');
    const std::size_t second_start = at_;
    const List second = read_list();
    if (peek() != '\0' || at_ < end_) fail("write it like B3/S23");
    if (first.label == '\0' && !separated) {
      at_ = second_start;
      fail("write it like B3/S23");
    }
    if (first.label != '\0' && first.label == second.label) {
      at_ = second_start;
      fail("give one B list and one S list");
    }
    // With no labels, survival comes first.
    const bool birth_first = first.label == 'b' || second.label == 's';
    const List& birth = birth_first ? first : second;
    const List& survival = birth_first ? second : first;
    return birth.cases | survival.cases << kCentre;
  }

 private:
  struct List {
    char label = '\0';
    Rule::Table cases;  // indexed as if the centre were dead
  };

  char peek() {
    while (at_ < end_ && is_blank(text_[at_])) ++at_;
    return at_ < end_ ? to_lower(text_[at_]) : '\0';
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void fail(std::string_view remedy) const {
    throw malformed_rule(text_, at_, remedy);
  }

  List read_list() {
    List list;
    if (peek() == 'b' || peek() == 's') list.label = to_lower(text_[at_++]);
    while (is_digit(peek())) read_count(list.cases);
    return list;
  }

  void read_count(Rule::Table& cases) {
    const auto count = static_cast<unsigned>(peek() - '0');
    const unsigned most = live_count(neighbours_);
    if (count > most) fail(formatted("a cell has at most {} neighbours", most));
    ++at_;
    const bool negated = take('-');
    std::string shapes;
    for (; is_letter(peek()) && peek() != 'b' && peek() != 's'; ++at_) {
      if (neighbours_ != kMoore) fail("H and V rules take no letters");
      if (letters(count).empty()) fail(formatted("{} takes no letters", count));
      if (!contains(letters(count), peek())) {
        fail(formatted("{} takes the letters {}", count, letters(count)));
      }
      shapes += peek();
    }
    if (negated && shapes.empty()) fail("'-' is followed by the letters to leave out");
    for (unsigned index = 0; index < kCount; ++index) {
      if ((index & kCentre) != 0 || live_count(index, neighbours_) != count) continue;
      const bool listed = contains(shapes, letter(index));
      if (shapes.empty() || listed != negated) cases.set(index);
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t end_;
  unsigned neighbours_ = kMoore;
};

}  // namespace

Error malformed_rule(std::string_view text, std::size_t offset, std::string_view remedy,
                     std::string_view subject) {
  const std::string what = offset < text.size()
                               ? formatted("has an unexpected {} at character {}",
                                           quote_first(text.substr(offset)), offset + 1)
                               : "ends too soon";
  return Error(formatted("{} {} {}; {}", subject, quote(text), what, remedy), {"", 0, offset + 1});
}

/// A rule ends at a space, unless what is around the space shows that it goes on.
std::string_view take_rule(std::string_view& text) {
  const bool is_name = (text.size() > 1 && is_letter(text[0]) && is_letter(text[1])) ||
                       is_built_in_name(text.substr(0, text.find(':')));
  std::size_t end = is_name && !has_any(text, "$!=") ? text.size() : 0;
  for (;;) {
    end = std::min(text.find_first_of(" \t", end), text.size());
    const std::size_t next = text.find_first_not_of(" \t", end);
    if (next == std::string_view::npos) break;
    const char before = text[end - 1];
    const std::string_view so_far = text.substr(0, end);
    const bool in_size = before == ',' && is_digit(text[next]) && contains(so_far, ':') &&
                         so_far.find(',', so_far.find(':')) == end - 1;
    // Larger than Life's own commas may have spaces after them.
    std::string_view rest = text.substr(next);
    const bool in_list =
        before == ',' && to_lower(text[0]) == 'r' && is_digit(text[1]) && take_key(rest).empty();
    if (before != '/' && before != ':' && text[next] != '/' && text[next] != ':' && !in_size &&
        !in_list)
      break;
    end = next;
  }
  std::string_view rule = text.substr(0, end);
  text.remove_prefix(end);
  if (rule.ends_with(',')) rule.remove_suffix(1);
  return rule;
}

Rule::Table parse_map(std::string_view text, MapOrder bits) {
  constexpr std::size_t kPrefix = 3;
  constexpr std::array kMooreOrder{kNW, kN, kNE, kW, kCentre, kE, kSW, kS, kSE};
  constexpr std::array kHexagonalOrder{kS, kSE, kW, kCentre, kE, kNW, kN};
  constexpr std::array kGenerationsOrder{kNW, kN, kW, kCentre, kE, kS, kSE};
  constexpr std::array kVonNeumannOrder{kN, kW, kCentre, kE, kS};
  std::string_view digits = text.substr(kPrefix);
  if (digits.ends_with("==")) digits.remove_suffix(2);
  if (const std::size_t bad = digits.find_first_not_of(kBase64); bad != std::string_view::npos) {
    throw malformed_rule(text, kPrefix + bad, "MAP is followed by base64");
  }
  std::span<const unsigned> order;
  switch (digits.size()) {
    case 86: order = kMooreOrder; break;
    case 22: order = bits == MapOrder::life_like ? kHexagonalOrder : kGenerationsOrder; break;
    case 6: order = kVonNeumannOrder; break;
    default:
      if (digits.size() > 87 && digits[86] == '/' &&
          std::ranges::all_of(digits.substr(87), is_digit)) {
        throw unsupported(text, "a Generations rule, with more than two states");
      }
      throw Error(formatted("the rule {} has {} after MAP; it needs 86, 22 or 6", quote(text),
                            plural(digits.size(), "character")));
  }
  Rule::Table table;
  for (unsigned index = 0; index < kCount; ++index) {
    std::size_t entry = 0;
    for (const unsigned cell : order) entry = 2 * entry + ((index & cell) != 0 ? 1 : 0);
    table[index] = (kBase64.find(digits[entry / 6]) >> (5 - entry % 6) & 1U) != 0;
  }
  return table;
}

bool is_word_not_notation(std::string_view text) {
  return text.size() > 2 && is_letter(text[0]) && is_letter(text[1]) && !text.starts_with("MAP") &&
         !(to_lower(text).starts_with("bs") && is_digit(text[2]));
}

bool looks_like_notation(std::string_view word) {
  const std::string lower = to_lower(word);
  return lower.starts_with('b') && lower.find('/') == lower.find("/s") && contains(lower, '/') &&
         is_digit(word[1]);
}

MarkedName MarkedName::of(std::string_view name) {
  for (const auto& [suffix, states] :
       {std::pair<std::string_view, unsigned>{"history", kHistoryStates}, {"super", 26}}) {
    if (name.size() > suffix.size() && to_lower(name).ends_with(suffix))
      return {name.substr(0, name.size() - suffix.size()), states};
  }
  return {name};
}

std::string doubt_about_rule(std::string_view text) {
  text = trim(MarkedName::of(trim(text.substr(0, text.find(':')))).base);
  // A name may be the base of a Generations rule, as in Gnarl/C3.
  if (const auto name = text.substr(0, text.find('/')); is_built_in_name(name))
    return doubt_about_name(name);
  if (to_lower(text.substr(0, 3)) == "map" || is_word_not_notation(text) ||
      resembles_larger_than_life(text))
    return {};
  if (std::string doubt = doubt_about_states(text); !doubt.empty()) return doubt;
  const std::string lower = to_lower(text);
  for (std::string_view rest = lower; !rest.empty();) {
    const std::string_view list = rest.substr(0, rest.find_first_of("bsg/_", 1));
    for (std::size_t at = list.find('-'); at != std::string_view::npos;
         at = list.find('-', at + 1)) {
      if (at > 0 && std::ranges::count(list, list[at - 1]) > 1)
        return formatted(
            "the rule {} gives the count {} twice; we allow what either allows, but Golly leaves "
            "out what either leaves out, so write it once",
            quote(text), list[at - 1]);
    }
    rest.remove_prefix(list.size());
  }
  return {};
}

Rule Rule::parse(std::string_view text) {
  constexpr std::size_t kLongestRule = 1000;
  text = trim(text);
  if (text == "B3/S23") return {};
  if (text.empty()) throw Error("the rule is empty; write it like B3/S23");
  if (text.size() > kLongestRule) throw malformed_rule(text, kLongestRule, "no rule is that long");
  if (const NamedRule* named = find_named_rule(text)) return parse(named->notation);
  constexpr std::size_t kShortestMap = 9;
  const bool is_map =
      to_lower(text.substr(0, 3)) == "map" &&
      (text.size() == kShortestMap || text.ends_with("==") || text.size() > 2 * kShortestMap);
  if (text.starts_with("MAP") || is_map) return Rule(parse_map(text, MapOrder::life_like));
  if (text.size() > 1 && to_lower(text[0]) == 'w' && is_digit(text[1])) {
    return Rule(parse_wolfram(text));
  }
  refuse_other_families(text);
  return Rule(BirthSurvivalParser(text).parse());
}

}  // namespace life
