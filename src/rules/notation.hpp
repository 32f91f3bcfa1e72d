#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "life/error.hpp"
#include "life/rule.hpp"

namespace life {

struct NamedRule {
  std::string_view name;
  std::string_view notation;
};

[[nodiscard]] std::span<const NamedRule> named_rules() noexcept;
/// Null if the text is no rule's name. Case, spaces and punctuation do not count.
[[nodiscard]] const NamedRule* find_named_rule(std::string_view text);
/// The same for rules with more states or a wider range. WireWorld has no notation.
[[nodiscard]] const NamedRule* find_named_wide_rule(std::string_view text);
// Of both kinds.
[[nodiscard]] bool is_built_in_name(std::string_view text);
[[nodiscard]] std::vector<std::string_view> rule_names();
/// A warning, if another program gives this name to another rule.
[[nodiscard]] std::string doubt_about_name(std::string_view text);
/// Notation opens with B or S and then a digit or a separator; a word does not.
[[nodiscard]] bool is_word_not_notation(std::string_view text);
/// Like `B36/S23`, which is a rule wherever it stands.
[[nodiscard]] bool looks_like_notation(std::string_view word);
/// Points at the character at `offset`.
[[nodiscard]] Error malformed_rule(std::string_view text, std::size_t offset,
                                   std::string_view remedy, std::string_view subject = "the rule");
/// Removes a rule and its board from the front of a list of `key = value`, and returns them.
[[nodiscard]] std::string_view take_rule(std::string_view& text);
/// `MAP` and 86 characters of base64.
[[nodiscard]] std::string map_name(const Rule::Table& table);
/// Golly takes the bits of a hexagonal MAP in another order when a number of states follows.
enum class MapOrder { life_like, generations };
[[nodiscard]] Rule::Table parse_map(std::string_view text, MapOrder bits);
/// A `life_like` rule with the neighbourhood that it was written in. Its table need not show that
/// one: `B/S01234V` has the table of `B/S012345678`.
struct WrittenRule {
  Rule rule;
  Rule::Neighbourhood neighbourhood;
  std::string name;  ///< canonical, but it keeps the neighbourhood

  /// `text` is what `rule` was parsed from.
  [[nodiscard]] static WrittenRule of(const Rule& rule, std::string_view text);
};

/// Throws an `Error` that names the family, if the text is in one that does not run here.
void refuse_foreign_family(std::string_view text);
/// Whether the text is meant as a Generations rule, however badly it is spelt.
[[nodiscard]] bool resembles_generations(std::string_view text);
[[nodiscard]] Error misspelt_generations(std::string_view text);
/// A warning, if the C of a rule like `B2S345C4` could be one of Hensel's letters or give states.
[[nodiscard]] std::string doubt_about_states(std::string_view text);
[[nodiscard]] bool resembles_larger_than_life(std::string_view text);

/// A name without `History` or `Super`, which add states that only mark cells.
struct MarkedName {
  std::string_view base;
  unsigned states = 2;  ///< 2 if the name has neither

  static constexpr unsigned kHistoryStates = 7;
  [[nodiscard]] static MarkedName of(std::string_view name);
};

/// A warning, if another program would read this name or notation as another rule, and otherwise
/// empty. A board may follow it.
[[nodiscard]] std::string doubt_about_rule(std::string_view text);

}  // namespace life
