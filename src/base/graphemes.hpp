#pragma once

#include <string>
#include <string_view>
#include <vector>

// A grapheme is what a person sees as one character, such as a letter with its accent, or a flag.
namespace life {

/// The grapheme that non-empty `text` starts with.
[[nodiscard]] std::string_view first_grapheme(std::string_view text) noexcept;
[[nodiscard]] std::vector<std::string_view> graphemes_of(std::string_view text);
/// Valid UTF-8 in which one look has one spelling: a stray byte becomes its Latin-1 character, and
/// the selectors that only choose between an emoji's two styles are dropped.
[[nodiscard]] std::string plain_spelling(std::string_view bytes);

}  // namespace life
