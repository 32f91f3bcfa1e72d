#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/line_reader.hpp"
#include "life/rule.hpp"

namespace life {

enum class RuleLayout {
  embedded,  ///< sections, from an `@RULE` line up to the start of another pattern
  sections,  ///< a `.rule` file
  table,     ///< a `.table` file, which is one section with no `@` line
  tree       ///< a `.tree` file, likewise
};

struct RuleFile {
  std::string name;
  /// None if the file only says how a rule looks, and leaves the rule itself to be found elsewhere.
  std::optional<Rule> rule;
  std::vector<std::string> colour_lines;
  Place end;

  /// For when no rule was found elsewhere.
  [[nodiscard]] Error lack_of_rule() const;
  /// Only a table has colours of its own, so other rules stay as they are.
  [[nodiscard]] Rule coloured(const Rule& other) const;
};

/// The rule is called `name`, or if that is empty, what its `@RULE` line calls it. With `travels`,
/// it keeps its text.
[[nodiscard]] RuleFile read_rule_file(LineReader& lines, RuleLayout layout, const std::string& name,
                                      bool travels);

}  // namespace life
