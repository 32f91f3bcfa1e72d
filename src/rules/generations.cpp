// Generations: a two-state rule in which a cell that dies ages through the other states first.
#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "life/error.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/notation.hpp"
#include "rules/wide_rule.hpp"

namespace life {
namespace {

/// Golly's order: survivals, births, states, and then the letter of the neighbourhood.
std::string generations_name(const Rule& base, unsigned states) {
  std::string_view name = base.name();
  if (!take_prefix(name, "B")) return formatted("{}/{}", map_name(base.table()), states);
  const std::size_t end =
      name.size() - (base.neighbourhood() == Rule::Neighbourhood::moore ? 0 : 1);
  const auto lists = split(name.substr(0, end), '/', 2);
  return formatted("{}/{}/{}{}", lists[1].substr(1), lists[0], states, name.substr(end));
}

/// A MAP's own base64 may hold slashes and end in digits.
bool is_whole_map(std::string_view text) {
  if (text.ends_with("==")) text.remove_suffix(2);
  return to_lower(text.substr(0, 3)) == "map" &&
         (text.size() == 89 || text.size() == 25 || text.size() == 9);
}

/// `B2S345G4` or `B2S345C4`: two lists, and then the states with no slash before them.
struct Slashless {
  std::string base;
  std::string_view count;
  bool gives_states = true;  ///< otherwise the C is one of Hensel's letters, as in `B3/S2c34`
  bool is_doubtful = false;
};

/// For a spelling that Hensel's notation allows too. Counts rise there, and none stands twice.
Slashless weighed(Slashless rule, bool is_capital) {
  std::string counts = rule.base.substr(to_lower(rule.base).find_last_of("bs"));
  std::erase_if(counts, [](char c) { return !is_digit(c); });
  const std::size_t before = std::max<std::size_t>(counts.size(), 1) - 1;
  counts += rule.count;
  const bool rises = std::ranges::is_sorted(counts.substr(before));
  const bool repeats =
      std::ranges::any_of(rule.count, [&](char c) { return std::ranges::count(counts, c) > 1; });
  const Integer states = parse_natural(rule.count);
  const bool may_be_states = rule.count[0] != '0' && states >= 2 && states <= 256;
  rule.gives_states = may_be_states && (repeats || (is_capital && !rises));
  rule.is_doubtful = may_be_states && (repeats || is_capital || !rises);
  return rule;
}

std::optional<Slashless> split_slashless(std::string_view text) {
  const std::size_t mark = text.find_last_of("cgCG");
  if (mark == std::string_view::npos || is_word_not_notation(text)) return std::nullopt;
  const std::string_view base = trim(text.substr(0, mark));
  const std::string lists = to_lower(base);
  std::string_view tail = text.substr(mark + 1);
  const std::string_view count = take_digits(tail);
  const bool has_lists = (lists.starts_with('b') && contains(lists, 's')) ||
                         (lists.starts_with('s') && contains(lists, 'b'));
  if (!has_lists || lists.find_last_of("/_-") == lists.size() - 1 || count.empty() ||
      (!tail.empty() && !has_word("h v", to_lower(tail))))
    return std::nullopt;
  const Slashless rule{std::string(base) + std::string(tail), count};
  if (to_lower(text[mark]) == 'g' || !tail.empty() || contains(count, '9') ||
      lists.find_last_of("bs08hv") == lists.size() - 1)
    return rule;
  // Among other capitals, a capital C does not stand out.
  return weighed(rule, text[mark] == 'C' && base.back() == lists.back());
}

Rule generations_from(std::string_view text, const std::string& base, std::string_view count) {
  const Integer states = parse_natural(count);
  if (states < 2 || states > 256)
    throw Error(
        formatted("the rule {} gives {} for its number of states; Generations has from 2 to 256",
                  quote(text), states));
  if (resembles_generations(base)) throw misspelt_generations(text);
  try {
    return generations_rule(
        is_whole_map(base) ? Rule(parse_map(base, MapOrder::generations)) : Rule::parse(base),
        static_cast<unsigned>(states.get_ui()));
  } catch (const Error& error) {
    throw Error(formatted("in the Generations rule {}, {}", quote(text), error.message()));
  }
}

}  // namespace

Error misspelt_generations(std::string_view text) {
  return Error(
      formatted("the rule {} is not spelt as a Generations rule is; write it like 345/2/4, "
                "B2/S345/C4 or g4b2s345",
                quote(text)));
}

bool resembles_generations(std::string_view text) {
  const std::string lower = to_lower(text);
  const auto parts = split(lower, '/', 4);
  if (const auto rule = split_slashless(text); rule && rule->gives_states) return true;
  return !lower.starts_with("map") &&
         ((parts.size() == 3 && std::ranges::any_of(parts[2], is_digit)) ||
          (lower.size() > 1 && lower[0] == 'g' && is_digit(lower[1])));
}

std::string doubt_about_states(std::string_view text) {
  const auto rule = split_slashless(text);
  if (!rule || !rule->is_doubtful) return {};
  return formatted(
      "the end of the rule {} may give a number of states or one of Hensel's letters, and we take "
      "it for {}; write {}/C{} for states, or a small c and rising counts for the letter",
      quote(text), rule->gives_states ? "states, unlike Golly" : "the letter, as Golly does",
      printable(rule->base), rule->count);
}

Rule generations_rule(const Rule& base, unsigned states) {
  if (states == 2) return base;
  std::vector<Role> roles(states, Role::dead);
  roles[1] = Role::live;
  const auto outcome = [&](unsigned state, unsigned live, bool /*touches_wall*/) {
    if (state <= 1 && base.table()[live | state * neighbourhood::kCentre]) return 1U;
    return state == 0 ? 0 : (state + 1) % states;
  };
  return WideRule{tree_from_roles(roles, 0, outcome)}.into_rule(
      Rule::Family::generations, generations_name(base, states), states, base);
}

std::optional<Rule> parse_generations(std::string_view text) {
  if (text.size() > 2 && to_lower(text[0]) == 'g' && is_digit(text[1])) {
    std::string_view rest = text.substr(1);
    const std::string_view count = take_digits(rest);
    take_prefix(rest, "/");
    if (!rest.empty() && to_lower(rest[0]) == 'b')
      return generations_from(text, std::string(rest), count);
  }
  if (const auto rule = split_slashless(text); rule && rule->gives_states)
    return generations_from(text, rule->base, rule->count);
  const std::size_t slash = text.find_last_of("/_");
  if (slash == std::string_view::npos || is_whole_map(text)) return std::nullopt;
  const std::string_view base = trim(text.substr(0, slash));
  std::string_view tail = trim(text.substr(slash + 1));
  const bool is_labelled = !tail.empty() && (to_lower(tail[0]) == 'c' || to_lower(tail[0]) == 'g');
  if (is_labelled) tail.remove_prefix(1);
  const std::string_view count = take_digits(tail);
  if (count.empty() || (!tail.empty() && !has_word("h v", to_lower(tail)))) return std::nullopt;
  const bool is_wolfram = base.size() > 1 && to_lower(base[0]) == 'w' && is_digit(base[1]);
  const bool has_two_lists =
      contains(base, text[slash]) || to_lower(base).find('s', 1) != std::string::npos;
  // With _ for /, it could as well be the name of a rule table.
  const bool is_name = base.size() > 1 && is_letter(base[0]) && is_letter(base[1]) &&
                       !is_whole_map(base) && find_named_rule(base) == nullptr;
  if (is_name || !(is_labelled || is_wolfram || has_two_lists || is_whole_map(base)))
    return std::nullopt;
  return generations_from(text, std::string(base) + std::string(tail), count);
}

}  // namespace life
