#include "formats/rule_field.hpp"

#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "pattern/states.hpp"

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

}  // namespace

RuleField parse_rule_field(std::string_view text, RuleFinder& rules) {
  return {rules.read(name_in(text), rules.keeps_states()), board_in(text), {}, {}};
}

RuleField parse_rule_field(std::string_view text) {
  RuleFinder life_like;
  return parse_rule_field(text, life_like);
}

RuleField read_rule_field(std::string_view text, const ParseContext& context) {
  RuleField field = begin_rule_field(text, context.lines.place_of(text), context, {});
  finish_rule_field(field, context);
  return field;
}

RuleField begin_rule_field(std::string_view text, const Place& place, const ParseContext& context,
                           const std::optional<Integer>& states) {
  RuleFinder& rules = context.rules;
  const std::string name(name_in(text));
  const bool keeps_states = rules.keeps_states(states);
  const bool waits = rules.may_name_table(name) && (keeps_states || !rules.has_marks(name));
  try {
    return {waits ? StatedRule{.states = kMostStates}
                  : rules.read(name, keeps_states, context.options.board.rule),
            board_in(text), name, place, waits};
  } catch (const Error& error) {
    throw error.within(place);
  }
}

RuleField unstated_rule_field(const ParseContext& context) {
  RuleField field;
  field.states = context.states_for(std::nullopt);
  return field;
}

bool read_own_table(std::string_view line, const RuleField& field, const ParseContext& context) {
  if (take_word(line) != "@RULE") return false;
  const bool has_the_name = take_word(line) == field.name;
  if (has_the_name && field.drops_marks)
    context.warn(context.lines.place(),
                 "this table is not used, as only the rule's live cells are read; to run it, add "
                 "--keep-states");
  if (!has_the_name && field.awaits_table)
    context.warn(
        context.lines.place(),
        formatted("this table is not called {}, as the pattern's rule is, so it is not used",
                  quote(field.name)));
  if (!has_the_name || !field.awaits_table) return false;
  context.lines.unread();
  context.rules.read_own_table(context.lines, field.name);
  return true;
}

void finish_rule_field(RuleField& field, const ParseContext& context) {
  try {
    if (std::exchange(field.awaits_table, false))
      static_cast<StatedRule&>(field) =
          context.rules.read(field.name, true, context.options.board.rule);
  } catch (const Error& error) {
    throw error.within(field.place);
  }
  if (!field.doubt.empty() && !context.rule_is_overridden()) context.warn(field.place, field.doubt);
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
  return as_embedded(frame.rule).name() + (suffix.empty() ? "" : ':' + suffix);
}

}  // namespace life
