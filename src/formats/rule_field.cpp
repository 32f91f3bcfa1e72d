#include "formats/rule_field.hpp"

#include <algorithm>
#include <utility>
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/states.hpp"
#include "rules/notation.hpp"
#include "rules/rule_file.hpp"

namespace life {
namespace {

std::string_view name_in(std::string_view text) {
  return trim_right(text.substr(0, text.find(':')));
}

std::optional<Topology> board_in(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  std::string suffix(text.substr(colon + 1));
  std::erase_if(suffix, is_blank);
  try {
    return Topology::parse(suffix);
  } catch (const Error& error) {
    throw error.within({"", 0, colon + 2});
  }
}

/// Takes History or Super off a name, if a two-state rule is left, and returns the states it means.
unsigned take_variant(std::string_view& name, const RuleFinder& rules) {
  for (const auto& [suffix, states] :
       {std::pair<std::string_view, unsigned>{"history", 7}, {"super", 26}}) {
    if (name.size() <= suffix.size() || !to_lower(name).ends_with(suffix)) continue;
    const std::string_view base = name.substr(0, name.size() - suffix.size());
    if (rules.may_name_table(base)) break;
    constexpr std::size_t kHexagonalMap = 25;
    if (base.starts_with("MAP") && base.substr(0, base.find('=')).size() == kHexagonalMap) {
      throw Error(
          "with History or Super, Golly reads a MAP of 22 characters in another bit order; write "
          "the rule with 86 characters");
    }
    name = base;
    return states;
  }
  return 2;
}

struct FieldReading {
  RuleFinder& rules;
  bool keeps_states;
  bool may_wait = false;
  /// The rule of an option, which makes an unknown one here no error.
  const std::optional<Rule>& other;
};

void find_rule(std::string_view name, const FieldReading& how, RuleField& field) {
  try {
    std::string_view base = name;
    const unsigned marks = take_variant(base, how.rules);
    field.drops_marks = marks > 2 && !how.keeps_states;
    if (marks == 2 && how.may_wait && how.rules.may_name_table(name)) {
      field.awaited = name;
      field.states = kMostStates;
      return;
    }
    field.states = field.drops_marks ? marks : 2;
    field.doubt = doubt_about_rule(base);
    field.rule = field.drops_marks ? Rule::parse(base) : how.rules.find(name);
    if (!field.rule.is_life_like() && field.rule.family() != Rule::Family::generations)
      field.doubt.clear();
  } catch (const Error&) {
    if (!how.other) throw;
  }
  if (!field.drops_marks)
    field.states = std::max(field.rule.states(), how.other ? how.other->states() : 2);
}

RuleField parse_field(std::string_view text, const FieldReading& how) {
  RuleField field;
  find_rule(name_in(text), how, field);
  field.topology = board_in(text);
  return field;
}

RuleField read_field(std::string_view text, const ParseContext& context, bool keeps_states,
                     bool may_wait) {
  RuleField field = context.lines.parse(text, [&](std::string_view rule) {
    return parse_field(rule, {context.rules, keeps_states, may_wait, context.options.board.rule});
  });
  field.place = context.lines.place_of(text);
  if (!field.doubt.empty() && !context.rule_is_overridden()) context.warn(field.place, field.doubt);
  return field;
}

}  // namespace

unsigned RuleField::state_of(unsigned state) const {
  constexpr unsigned kWall = 6;
  if (state >= states) {
    throw Error(formatted("state {} does not exist in a rule of {} states; check the file's rule",
                          state, states));
  }
  if (drops_marks && state == kWall) {
    throw Error(
        formatted("state 6 (F) kills its live neighbours, so this is not a two-state pattern; "
                  "remove those cells{}",
                  states == 7 ? ", or add --keep-states" : ""));
  }
  return drops_marks ? state % 2 : state;
}

RuleField parse_rule_field(std::string_view text, RuleFinder& rules) {
  return parse_field(text, {rules, rules.keeps_states(), false, std::nullopt});
}

RuleField parse_rule_field(std::string_view text) {
  RuleFinder life_like;
  return parse_rule_field(text, life_like);
}

RuleField read_rule_field(std::string_view text, const ParseContext& context) {
  return read_field(text, context, context.rules.keeps_states(), false);
}

RuleField begin_rule_field(std::string_view text, const ParseContext& context,
                           const Record& record) {
  return read_field(
      text, context,
      context.rules.keeps_states() || (record.states == 7 && context.rules.finds_wide_rules()),
      true);
}

RuleField unstated_rule_field(const ParseContext& context) {
  RuleField field;
  field.states = context.states_for(std::nullopt);
  return field;
}

bool read_own_table(std::string_view line, const RuleField& field, const ParseContext& context) {
  if (field.awaited.empty() || take_word(line) != "@RULE") return false;
  if (take_word(line) != field.awaited) {
    context.warn(
        context.lines.place(),
        formatted("this table is not called {}, as the pattern's rule is, so it is not used",
                  quote(field.awaited)));
    return false;
  }
  context.lines.unread();
  context.rules.add(read_rule_file(context.lines, field.awaited, true));
  return true;
}

void finish_rule_field(RuleField& field, const ParseContext& context) {
  if (field.awaited.empty()) return;
  try {
    find_rule(std::exchange(field.awaited, {}),
              {context.rules, true, false, context.options.board.rule}, field);
  } catch (const Error& error) {
    throw error.within(field.place);
  }
}

std::optional<std::string_view> rule_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0])) return trim(line);
  // With no space, it could as well be a comment such as "#Random soup".
  const std::size_t digit = line.find_first_not_of("BSbs/");
  if (digit <= 2 && is_digit(line[digit])) return line;
  if (line.starts_with("ule ")) line = trim(line.substr(3));
  try {
    static_cast<void>(parse_rule_field(line));
    return line;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<std::string_view> numbers_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0]) ||
      line.find_first_not_of("0123456789+- \t,") == std::string_view::npos)
    return trim(line);
  return std::nullopt;
}

std::string rule_field(const Frame& frame) {
  const std::string suffix = frame.topology.suffix();
  return suffix.empty() ? frame.rule.name() : frame.rule.name() + ':' + suffix;
}

}  // namespace life
