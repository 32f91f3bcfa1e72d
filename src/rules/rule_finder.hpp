#pragma once

#include <map>
#include <optional>
#include <string>

#include "life/rule.hpp"

namespace life {

/// Turns the rules that one input names into rules, and compiles each only once.
class RuleFinder {
 public:
  /// Without options it knows only `life_like` rules. Tables are looked for beside `input` first.
  explicit RuleFinder(std::optional<RuleOptions> options = {}, const std::string& input = "-");

  [[nodiscard]] bool finds_wide_rules() const noexcept { return options_.has_value(); }
  [[nodiscard]] bool keeps_states() const noexcept { return options_ && options_->keep_states; }
  /// Whether a table in the input itself could have this name.
  [[nodiscard]] bool may_name_table(std::string_view text) const;

  /// Throws `Error`.
  [[nodiscard]] Rule find(std::string_view text);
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
