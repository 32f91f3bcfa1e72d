#pragma once

#include <map>
#include <optional>
#include <string>

#include "io/line_reader.hpp"
#include "life/rule.hpp"

namespace life {

/// A rule as an input or an option states it, perhaps in a variant that marks cells.
struct StatedRule {
  Rule rule = {};
  unsigned states = 2;  ///< that the input may use
  /// History and Super rules are read as their odd states, which are live.
  bool drops_marks = false;
  std::string doubt = {};  ///< a warning, if other programs read the rule differently

  /// What a state in the input becomes. Throws `Error` if it has no meaning.
  [[nodiscard]] unsigned state_of(unsigned state) const;
};

/// Turns the rules that one input names into rules, and compiles each only once.
/// A table whose name would lead back to another, built-in rule is called `NAME.rule` instead.
class RuleFinder {
 public:
  /// Without options it knows only `life_like` rules. Tables are looked for beside `input` first.
  explicit RuleFinder(std::optional<RuleOptions> options = {}, const std::string& input = "-");

  /// Whether History keeps its marks: by the options, or because the input says how many it has.
  [[nodiscard]] bool keeps_states(const std::optional<Integer>& stated = {}) const;
  /// Whether this is a History or Super rule on top of a two-state one.
  [[nodiscard]] bool has_marks(std::string_view text) const;
  /// Whether a table in the input itself could have this name.
  [[nodiscard]] bool may_name_table(std::string_view text) const;

  /// Throws `Error`.
  [[nodiscard]] Rule find(std::string_view text);
  /// The same, with what a reader needs. An unknown rule is no error if `other` will replace it.
  [[nodiscard]] StatedRule read(std::string_view text, bool keeps_states,
                                const std::optional<Rule>& other = {});
  /// The rule in the file at this path.
  [[nodiscard]] Rule load(const std::string& path) const;

  // These tables come before all others of their names.
  /// The table of an option.
  void add(const Rule& table);
  /// The input's own table, whose `@RULE` line is the next.
  void read_own_table(LineReader& lines, const std::string& name);

 private:
  [[nodiscard]] Rule look_up(const std::string& text) const;
  [[nodiscard]] std::optional<Rule> find_table(const std::string& text) const;

  std::optional<RuleOptions> options_;
  std::string beside_;
  std::map<std::string, Rule, std::less<>> found_;
};

/// The path that the text gives before any board, if that is a rule file's. Otherwise empty.
[[nodiscard]] std::string_view rule_file_in(std::string_view text);
/// Where a table's text travels with it, it needs no `.rule` to come before a built-in name.
[[nodiscard]] std::string embedded_name(const Rule& rule);
/// The text of a table that a reader could not otherwise find. Empty for any other rule.
[[nodiscard]] std::string embedded_table(const Rule& rule);

}  // namespace life
