#include "formats/glyphs.hpp"

#include <algorithm>
#include <functional>

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

Glyphs split_glyphs(std::string_view text) {
  if (text.empty()) return {};
  const std::string_view first = first_grapheme(text);
  // Two characters are two glyphs even if they would join, as the halves of a flag do.
  const std::size_t size = count_characters(text) == 2 ? first_character(text).size : first.size();
  if (size < text.size() && first_grapheme(text.substr(size)).size() == text.size() - size)
    return {std::string(text.substr(0, size)), std::string(text.substr(size))};
  const std::size_t comma = text.find(',', 1);
  if (comma == std::string_view::npos) return {};
  return {std::string(text.substr(0, comma)), std::string(text.substr(comma + 1))};
}

bool is_delimiter(char32_t code) noexcept {
  return code == ',' || code == ';' || code == '\t' || is_bar(code);
}

}  // namespace

Glyphs Glyphs::parse(std::string_view text) {
  Glyphs glyphs = split_glyphs(text);
  if (!glyphs.dead.empty() &&
      trim(plain_spelling(glyphs.live)) != trim(plain_spelling(glyphs.dead)) &&
      !has_any(text, "\r\n"))
    return glyphs;
  throw Error(
      formatted("{} will not do as glyphs; give the live one and then another for dead, like 'XO', "
                "or separate wider ones with a comma, like '##,..'",
                quote(text)));
}

std::string Glyphs::spelt() const {
  return graphemes_of(live).size() == 1 && graphemes_of(dead).size() == 1 ? live + dead
                                                                          : live + ',' + dead;
}

bool Glyphs::has_blank() const noexcept {
  return (!live.empty() && trim(live).empty()) || (!dead.empty() && trim(dead).empty());
}

bool Glyphs::are_plain() const noexcept {
  return is_one_visible_character(live) && is_one_visible_character(dead);
}

std::vector<std::string> state_glyphs(unsigned states, const Glyphs& two) {
  const std::string& dead = two.dead;
  if (states == 2) return {dead, two.live};
  const bool is_hexadecimal = states > 25;
  std::vector<std::string> glyphs{is_hexadecimal ? dead + dead : dead};
  for (unsigned state = 1; state < states; ++state)
    glyphs.push_back(is_hexadecimal ? formatted("{:02x}", state)
                                    : formatted("{:c}", 'A' + state - 1));
  if (is_hexadecimal ? has_any(dead, "123456789abcdefABCDEF")
                     : std::ranges::count(glyphs, dead) > 1)
    throw Error(formatted("with {} states, the dead glyph {} could be a state; choose another",
                          states, quote(dead)));
  return glyphs;
}

Glyphs Glyphs::parse_plain(std::string_view text) {
  Glyphs glyphs = split_glyphs(text);
  if (glyphs.are_plain() && plain_spelling(glyphs.live) != plain_spelling(glyphs.dead) &&
      glyphs.live + glyphs.dead == text)
    return glyphs;
  throw Error(formatted(
      "{} will not do as glyphs; give two different, visible characters, live then dead, like '#.'",
      quote(text)));
}

Meaning meaning_of(std::string_view glyph) {
  if (trim(glyph).empty()) return Meaning::blank;
  if (has_word("* # X x O o @ 1 █ ■ ● alive live living on yes", glyph)) return Meaning::live;
  if (has_word("· . - _ 0 ░ □ ○ ◻ ◽ ▫ ☐ ▢ ◯ ◦ ◇ ☆ ♡ ∙ ⋅ ˙ ‧ ・ ． ~ 　 dead empty off no null",
               glyph))
    return Meaning::dead;
  return has_word("⬛ ⬜ ⚫ ⚪ 🔲 🔳 ➖", glyph) ? Meaning::background : Meaning::unknown;
}

bool is_all_glyphs(std::string_view line) {
  constexpr std::u32string_view kCommonest = U"*#XxOo@1█■●·.-_0░□○ \u00A0\t,;\"";
  stop_point(line.size());
  take_any(line, " \t,;\"");
  const auto belongs = [&](char32_t code) { return kCommonest.find(code) != kCommonest.npos; };
  return !take_while(line, belongs).empty() && line.empty();
}

std::string plain_word(std::string_view word) {
  constexpr std::size_t kLongest = 64;
  word = trim(word);
  if (word.size() < 2 || word.size() > kLongest) return std::string(word);
  const std::string_view inner = word.substr(1, word.size() - 2);
  const std::string lower = to_lower(word);
  const bool has_emphasis = has_word("* _", word.substr(0, 1)) && has_any(inner, "01eE");
  if (word.front() == word.back() &&
      (word[0] == '"' || word[0] == '\'' || word[0] == '`' || has_emphasis))
    return plain_word(inner);
  if (lower == "true" || lower == "false") return lower == "true" ? "1" : "0";
  std::string_view fraction = word;
  const std::string_view digits = take_digits(fraction);
  if (!digits.empty() && take_prefix(fraction, ".") && has_only(fraction, "0eE+"))
    return std::string(digits);
  return meaning_of(lower) == Meaning::unknown ? std::string(word) : lower;
}

bool is_bar(char32_t code) noexcept {
  return code == '|' || code == U'│' || code == U'┃' || code == U'║' || code == U'¦' ||
         code == U'｜';
}

bool is_separator(char32_t code) noexcept {
  return code == ' ' || code == 0xA0 || code == '"' || is_delimiter(code);
}

std::size_t count_delimiters(std::string_view text) noexcept {
  std::size_t count = 0;
  for (; take_field(text), !text.empty(); ++count) text.remove_prefix(first_character(text).size);
  return count;
}

std::string_view take_separators(std::string_view& text) noexcept {
  return take_while(text, is_separator);
}

std::string_view take_until_separator(std::string_view& text) noexcept {
  return take_while(text, std::not_fn(is_separator));
}

std::string_view take_field(std::string_view& text) noexcept {
  return take_while(text, std::not_fn(is_delimiter));
}

}  // namespace life
