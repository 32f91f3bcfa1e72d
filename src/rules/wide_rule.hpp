#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "life/rule.hpp"
#include "rules/notation.hpp"
#include "rules/rule_tree.hpp"

namespace life {

/// Larger than Life: a cell lives by the weighted count of the cells in state 1 around it.
struct CountingRule {
  struct Counts {
    std::int64_t first;
    std::int64_t last;
  };

  unsigned range = 1;
  /// The square around a cell in reading order, the cell included. On a triangular grid there are
  /// two: for cells whose x + y is even, and for the others.
  std::vector<std::vector<std::int8_t>> weights;
  // In order, and apart.
  std::vector<Counts> births;
  std::vector<Counts> survivals;
};

struct Colour {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;

  friend bool operator==(const Colour&, const Colour&) = default;
};

[[nodiscard]] Colour blend(Colour from, Colour to, int step, int steps);

/// What a `Rule` holds beside its table, if it has more states or a wider range.
struct WideRule {
  RuleTree tree = {};          ///< for Generations and tables
  CountingRule counting = {};  ///< for Larger than Life
  std::map<unsigned, Colour> colours = {};
  /// The text of a `.rule` file that lies in no folder of rules, and so must travel with patterns.
  std::string source = {};

  /// For a rule that is not `life_like`.
  [[nodiscard]] static const WideRule& of(const Rule& rule) noexcept { return *rule.wide_; }
  /// A hash of all that decides how it runs. 0 for a `life_like` rule.
  [[nodiscard]] static std::uint64_t digest(const Rule& rule) noexcept { return rule.digest_; }

  [[nodiscard]] static Rule renamed(Rule rule, std::string name);

  /// `base` gives the table and the neighbourhood.
  [[nodiscard]] Rule into_rule(Rule::Family family, std::string name, unsigned states,
                               Rule base = Rule(Rule::Table())) &&;
};

/// Two states, range 1, and no births in empty space. Only then can a pattern be held as tiles, or
/// be taken apart into objects.
[[nodiscard]] inline bool is_plain_life_like(const Rule& rule) noexcept {
  return rule.is_life_like() && !rule.fills_empty_space();
}
[[nodiscard]] inline bool is_life_like_or_generations(const Rule& rule) noexcept {
  return rule.is_life_like() || rule.family() == Rule::Family::generations;
}
/// Whether a rule table is only another way to write a built-in rule.
[[nodiscard]] bool runs_like(const Rule& table, const Rule& built_in);
/// Whether empty space is live in odd generations and dead in even ones: B0 without S8.
[[nodiscard]] bool strobes(const Rule& rule) noexcept;
/// Whether a pattern runs the same when it is moved this far. On a triangular grid it may not.
[[nodiscard]] bool runs_alike_after(const Rule& rule, const Point& move);

// Each family's notation. None if the text is not in it; an `Error` if it is, but is malformed.
[[nodiscard]] std::optional<Rule> parse_generations(std::string_view text);
[[nodiscard]] std::optional<Rule> parse_larger_than_life(std::string_view text);

[[nodiscard]] Rule generations_rule(const Rule& base, unsigned states);
/// The seven states that remember where cells have been, over a `life_like` rule.
[[nodiscard]] Rule history_rule(const WrittenRule& written);
[[nodiscard]] Rule wireworld_rule();

}  // namespace life
