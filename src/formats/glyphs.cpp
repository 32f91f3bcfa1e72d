#include "formats/glyphs.hpp"

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "life/error.hpp"

namespace life {
namespace {

bool is_one_visible_character(std::string_view glyph) noexcept {
  if (glyph.empty() || first_grapheme(glyph) != glyph) return false;
  const Character first = first_character(glyph);
  const bool is_space = first.code == ' ' || first.code == 0xA0 || first.code == 0xAD ||
                        first.code == 0x3000 || (first.code >= 0x2000 && first.code <= 0x200A) ||
                        first.code == 0x202F;
  const bool is_accent = first.code >= 0x300 && first.code < 0x370;
  return first.is_utf8 && is_printable(first.code) && !is_space && !is_accent;
}

Glyphs part_glyphs(std::string_view text) {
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

}  // namespace

Glyphs Glyphs::parse(std::string_view text) {
  Glyphs glyphs = part_glyphs(text);
  if (!glyphs.dead.empty() &&
      trim(plain_spelling(glyphs.live)) != trim(plain_spelling(glyphs.dead)) &&
      text.find_first_of("\r\n") == std::string_view::npos)
    return glyphs;
  throw Error(
      formatted("{} will not do as glyphs; give the live one and then another for dead, like 'XO', "
                "or part wider ones with a comma, like '##,..'",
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

void require_glyphs(std::string_view text) {
  const Glyphs glyphs = part_glyphs(text);
  if (glyphs.are_plain() && plain_spelling(glyphs.live) != plain_spelling(glyphs.dead) &&
      glyphs.live + glyphs.dead == text)
    return;
  throw Error(formatted(
      "{} will not do as glyphs; give two different, visible characters, live then dead, like '#.'",
      quote(text)));
}

}  // namespace life
