#pragma once

#include <string>
#include <string_view>
#include <vector>

// A grapheme is what a person sees as one character, such as a letter with its accent, or a flag.
namespace life {

/// The grapheme that non-empty `text` starts with.
[[nodiscard]] std::string_view first_grapheme(std::string_view text) noexcept;
[[nodiscard]] std::vector<std::string_view> graphemes_of(std::string_view text);
/// How many of a terminal's columns it fills: 1 or 2.
[[nodiscard]] std::size_t columns_of(std::string_view grapheme) noexcept;
/// Whether the character is a letter of any script, or an accent on one.
[[nodiscard]] bool is_any_letter(char32_t code) noexcept;
/// Whether the text is one grapheme that leaves a mark.
[[nodiscard]] bool is_one_visible_character(std::string_view text) noexcept;
/// Valid UTF-8 in which one look has one spelling: a stray byte becomes its Latin-1 character, and
/// the selectors that only choose between an emoji's two styles are dropped.
[[nodiscard]] std::string plain_spelling(std::string_view bytes);

}  // namespace life
