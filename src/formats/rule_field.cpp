#include "formats/rule_field.hpp"

#include "base/formatted.hpp"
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
  return with_place({"", 0, colon + 2}, [&] { return Topology::parse(suffix); });
}

}  // namespace

RuleField parse_rule_field(std::string_view text, RuleFinder& rules) {
  return {rules.read(name_in(text), rules.keeps_states()), board_in(text)};
}

std::optional<RuleField> as_rule_field(std::string_view text, RuleFinder& rules) try {
  return parse_rule_field(text, rules);
} catch (const Error&) {
  return std::nullopt;
}

void FileRule::read(std::string_view text, const Place& place, const Record& record) try {
  RuleFinder& rules = context_.rules;
  const bool keeps_states = rules.keeps_states(record.states);
  name_ = name_in(text);
  place_ = place;
  awaits_table_ = rules.may_name_table(name_) && (keeps_states || !rules.has_marks(name_));
  field_ = {awaits_table_ ? StatedRule{.states = kMostStates}
                          : rules.read(name_, keeps_states, context_.options.board.rule),
            board_in(text)};
} catch (const Error& error) {
  throw error.within(place);
}

bool FileRule::read_own_table(std::string_view line) {
  if (take_word(line) != "@RULE") return false;
  const bool has_the_name = take_word(line) == name_;
  if (has_the_name && field_.drops_marks)
    context_.warn(context_.lines.place(),
                  "this table is not used, as only the rule's live cells are read; to run it, add "
                  "<<keep_states>>");
  if (!has_the_name && awaits_table_)
    context_.warn(
        context_.lines.place(),
        formatted("this table is not called {}, as the pattern's rule is, so it is not used",
                  quote(name_)));
  if (!has_the_name || !awaits_table_) return false;
  context_.lines.unread();
  context_.rules.read_own_table(context_.lines, name_);
  return true;
}

std::optional<Topology> FileRule::finish(Record& record) {
  if (!place_) return std::nullopt;
  const auto find_table = [&] {
    return context_.rules.read(name_, true, context_.options.board.rule);
  };
  if (awaits_table_) field_ = {with_place(*place_, find_table), field_.topology};
  if (!field_.doubt.empty() && !context_.rule_is_overridden()) context_.warn(*place_, field_.doubt);
  record.rule = field_.rule;
  return field_.topology;
}

std::optional<std::string_view> rule_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0])) return trim(line);
  // With no space, it could as well be a comment such as "#Random soup".
  const std::size_t digit = line.find_first_not_of("BSbs/");
  if (digit <= 2 && is_digit(line[digit])) return line;
  if (line.starts_with("ule ")) line = trim(line.substr(3));
  RuleFinder life_like;
  return as_rule_field(line, life_like) ? std::optional(line) : std::nullopt;
}

std::optional<std::string_view> numbers_after(std::string_view mark, std::string_view line) {
  if (!take_prefix(line, mark)) return std::nullopt;
  if (line.empty() || is_blank(line[0]) || has_only(line, "0123456789+- \t,")) return trim(line);
  return std::nullopt;
}

std::string rule_field(const Frame& frame) {
  const std::string suffix = frame.topology.suffix();
  return embedded_name(frame.rule) + (suffix.empty() ? "" : ':' + suffix);
}

}  // namespace life
