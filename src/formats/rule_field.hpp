#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/parse_context.hpp"

namespace life {

/// A rule as files give it: perhaps with a board suffix.
struct RuleField : StatedRule {
  std::optional<Topology> topology;
  std::string name;
  Place place;
  /// A table of that name may yet follow the cells. Until `finish_rule_field`, `rule` is not set.
  bool awaits_table = false;
};

[[nodiscard]] RuleField parse_rule_field(std::string_view text, RuleFinder& rules);
/// For `life_like` rules alone.
[[nodiscard]] RuleField parse_rule_field(std::string_view text);
/// For a part of the line in hand. An unknown rule is no error if an option gives another.
[[nodiscard]] RuleField read_rule_field(std::string_view text, const ParseContext& context);
/// The same for a format that may hold its own table, and may state how many states it has.
[[nodiscard]] RuleField begin_rule_field(std::string_view text, const Place& place,
                                         const ParseContext& context,
                                         const std::optional<Integer>& states);
/// For a file that names no rule.
[[nodiscard]] RuleField unstated_rule_field(const ParseContext& context);
/// If the line in hand opens the awaited table, reads that and returns true.
bool read_own_table(std::string_view line, const RuleField& field, const ParseContext& context);
/// Finds a rule that was awaited, and warns of any doubt.
void finish_rule_field(RuleField& field, const ParseContext& context);

// What follows a mark such as `#R` or `#P`, with a space between or not. None for any other line.
[[nodiscard]] std::optional<std::string_view> rule_after(std::string_view mark,
                                                         std::string_view line);
[[nodiscard]] std::optional<std::string_view> numbers_after(std::string_view mark,
                                                            std::string_view line);
/// The frame's rule with its board as a suffix.
[[nodiscard]] std::string rule_field(const Frame& frame);

}  // namespace life
