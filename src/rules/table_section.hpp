#pragma once

#include <map>
#include <optional>
#include <string>

#include "io/line_reader.hpp"
#include "rules/transitions.hpp"

namespace life {

/// Reads the `@TABLE` section of a rule file.
class TableSection {
 public:
  explicit TableSection(const LineReader& lines) : lines_(lines) {}

  /// A part of the line in hand, trimmed and without its comment.
  void read_line(std::string_view line);
  [[nodiscard]] RuleTree finish();

 private:
  using States = std::vector<unsigned>;

  [[noreturn]] void fail(std::string_view at, const std::string& problem) const;
  void read_setting(std::string_view key, std::string_view value);
  void begin_transitions();
  void read_variable(std::string_view line);
  [[nodiscard]] States states_of(std::string_view word) const;
  [[nodiscard]] std::vector<std::string_view> words_of_transition(std::string_view line) const;
  void read_transition(std::string_view line);
  void add_arrangements(const std::vector<TransitionCompiler::SetId>& inputs, unsigned output);

  const LineReader& lines_;
  unsigned states_ = 0;
  std::vector<Cell> cells_;  // the cell itself, and then its neighbours clockwise
  std::string symmetries_;
  Place symmetries_place_;
  std::vector<std::vector<std::size_t>> arrangements_;  // of the neighbours
  std::map<std::string, States, std::less<>> variables_;
  std::optional<TransitionCompiler> compiler_;
};

/// The words of a line, which any of these characters part.
[[nodiscard]] std::vector<std::string_view> words_between(std::string_view line,
                                                          std::string_view separators);
/// Throws an `Error` at the word's place unless it is a number from `least` to `most`.
[[nodiscard]] unsigned read_number(std::string_view word, unsigned least, unsigned most,
                                   const LineReader& lines);

}  // namespace life
