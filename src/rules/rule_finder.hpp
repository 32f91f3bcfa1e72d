#pragma once

#include <map>
#include <optional>
#include <string>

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
  /// A table from the input itself, which comes before all others of its name.
  void add(const Rule& table) { found_.insert_or_assign(table.name(), table); }

 private:
  [[nodiscard]] Rule look_up(const std::string& text) const;
  [[nodiscard]] std::optional<Rule> find_table(const std::string& name) const;

  std::optional<RuleOptions> options_;
  std::string beside_;
  std::map<std::string, Rule, std::less<>> found_;
};

}  // namespace life
