#pragma once

#include <memory>

#include "io/line_reader.hpp"
#include "rules/rule_tree.hpp"

namespace life {

/// Reads the section of a rule file that is the rule: `@TABLE` or `@TREE`.
struct RuleSection {
  virtual ~RuleSection() = default;
  /// A part of the line in hand, trimmed and without its comment.
  virtual void read_line(std::string_view line) = 0;
  [[nodiscard]] virtual RuleTree finish() = 0;
};

[[nodiscard]] std::unique_ptr<RuleSection> table_section(const LineReader& lines);

/// The words of a line, which any of these characters separate.
[[nodiscard]] std::vector<std::string_view> words_between(std::string_view line,
                                                          std::string_view separators);
/// Throws an `Error` at the word's place unless it is a number from `least` to `most`.
[[nodiscard]] unsigned read_number(std::string_view word, unsigned least, unsigned most,
                                   const LineReader& lines);

}  // namespace life
