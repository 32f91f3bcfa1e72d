#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// One character of text that ought to be UTF-8. A stray byte reads as its Latin-1 character.
struct Character {
  char32_t code = 0;
  std::size_t size = 0;
  bool is_utf8 = true;
};

[[nodiscard]] Character first_non_ascii_character(std::string_view text) noexcept;
/// The character that non-empty `text` starts with.
[[nodiscard]] inline Character first_character(std::string_view text) noexcept {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  return lead < 0x80 ? Character{lead, 1} : first_non_ascii_character(text);
}
[[nodiscard]] std::size_t count_characters(std::string_view text) noexcept;
[[nodiscard]] std::string to_utf8(char32_t code);

/// False for control characters and for those that hide or reorder the text around them.
[[nodiscard]] bool is_printable(char32_t code) noexcept;
/// Valid UTF-8 on one line with no terminal escapes: all other bytes are spelt `\xNN`.
[[nodiscard]] std::string printable(std::string_view bytes);
/// In single quotes, and cut if long: a piece of the input, for a message.
[[nodiscard]] std::string quote(std::string_view text);
/// The first character of `text` in quotes, or "the end" if there is none.
[[nodiscard]] std::string quote_first(std::string_view text);

[[nodiscard]] constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_blank(char c) noexcept { return c == ' ' || c == '\t'; }
[[nodiscard]] constexpr char to_lower(char c) noexcept {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_letter(char c) noexcept {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
[[nodiscard]] std::string to_lower(std::string_view text);

template <class Piece>
[[nodiscard]] bool contains(std::string_view text, Piece piece) noexcept {
  return text.find(piece) != text.npos;
}
[[nodiscard]] inline bool has_any(std::string_view text, std::string_view characters) noexcept {
  return text.find_first_of(characters) != text.npos;
}
[[nodiscard]] inline bool has_only(std::string_view text, std::string_view characters) noexcept {
  return text.find_first_not_of(characters) == text.npos;
}

/// Without blanks, no-break spaces included, at either end or at the right end.
[[nodiscard]] std::string_view trim(std::string_view text) noexcept;
[[nodiscard]] std::string_view trim_right(std::string_view text) noexcept;
/// Removes the next blank-separated word from `text` and returns it. Empty at the end.
[[nodiscard]] std::string_view take_word(std::string_view& text) noexcept;
/// Removes `prefix` from `text` if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix) noexcept;
/// Removes all of these characters from the front of `text`, and returns what it removed.
std::string_view take_any(std::string_view& text, std::string_view characters) noexcept;
/// The same for characters that pass a test.
template <class Test>
std::string_view take_while(std::string_view& text, Test test) noexcept {
  const std::string_view all = text;
  while (!text.empty() && test(first_character(text).code))
    text.remove_prefix(first_character(text).size);
  return all.substr(0, all.size() - text.size());
}
inline std::string_view take_digits(std::string_view& text) noexcept {
  return take_any(text, "0123456789");
}
/// Removes `key =` from the front of `text`, and returns the key in lower case. Empty if not there.
std::string take_key(std::string_view& text);

/// At most `most` parts; the last holds all the rest.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator,
                                                  std::size_t most);

/// Whether `word` is one of `words`, which are separated by spaces.
[[nodiscard]] bool has_word(std::string_view words, std::string_view word) noexcept;

/// `a, b or c`.
[[nodiscard]] std::string one_of(std::span<const std::string_view> choices);
[[nodiscard]] std::string join(std::span<const std::string_view> parts, std::string_view separator);

/// The candidate that `word` is most likely a misspelling of. Empty if none is close.
[[nodiscard]] std::string_view nearest(std::string_view word,
                                       std::span<const std::string_view> candidates);
/// `1 cell`, `2 cells`.
[[nodiscard]] std::string plural(std::size_t count, std::string_view noun);

}  // namespace life
