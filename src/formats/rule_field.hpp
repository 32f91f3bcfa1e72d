#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/parse_context.hpp"

namespace life {

/// A rule as files and options give it: perhaps with a board suffix.
struct RuleField : StatedRule {
  std::optional<Topology> topology;
};

[[nodiscard]] RuleField parse_rule_field(std::string_view text, RuleFinder& rules);
/// None if it is no rule.
[[nodiscard]] std::optional<RuleField> as_rule_field(std::string_view text, RuleFinder& rules);

/// The rule that one pattern's lines state. A table of that name may yet follow the cells.
class FileRule {
 public:
  explicit FileRule(const ParseContext& context) : context_(context) {}

  /// An unknown rule is no error if an option gives another.
  void read(std::string_view text, const Place& place, const Record& record);
  /// If the line in hand opens the awaited table, reads that and returns true.
  bool read_own_table(std::string_view line);
  /// Gives the record its rule, and warns of any doubt. Returns the board, if one is stated.
  std::optional<Topology> finish(Record& record);

  [[nodiscard]] bool is_stated() const noexcept { return place_.has_value(); }
  /// What the states of the cells mean.
  [[nodiscard]] const StatedRule& states() const noexcept { return field_; }

 private:
  const ParseContext& context_;
  RuleField field_{{.states = context_.states_for({})}, {}};
  std::string name_;
  std::optional<Place> place_;
  bool awaits_table_ = false;
};

// What follows a mark such as `#R` or `#P`, with a space between or not. None for any other line.
[[nodiscard]] std::optional<std::string_view> rule_after(std::string_view mark,
                                                         std::string_view line);
[[nodiscard]] std::optional<std::string_view> numbers_after(std::string_view mark,
                                                            std::string_view line);
/// The frame's rule with its board as a suffix.
[[nodiscard]] std::string rule_field(const Frame& frame);

}  // namespace life
