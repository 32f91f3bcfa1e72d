#pragma once

#include <span>
#include <string>
#include <string_view>

namespace life {

struct NamedRule {
  std::string_view name;
  std::string_view notation;
};

[[nodiscard]] std::span<const NamedRule> named_rules() noexcept;
/// Null if the text is no rule's name. Case, spaces and punctuation do not count.
[[nodiscard]] const NamedRule* find_named_rule(std::string_view text);
/// Why Golly would read this spelling as another rule. Empty if it would not.
[[nodiscard]] std::string doubt_about_rule(std::string_view text);

}  // namespace life
