#include "formats/drawing/tally.hpp"

#include <array>
#include <cstdint>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "pattern/row_builder.hpp"

namespace life {
namespace {

/// One more than the glyph, for the Latin-1 characters that nearly every drawing uses.
constexpr std::array<std::uint8_t, 256> kCommonGlyphs = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t glyph = 0; glyph < kGlyphs.size(); ++glyph) {
    if (kGlyphs[glyph] < table.size()) table[kGlyphs[glyph]] = static_cast<std::uint8_t>(glyph + 1);
  }
  return table;
}();

}  // namespace

std::optional<Glyph> find_glyph(char32_t code) noexcept {
  const std::size_t glyph =
      code < kCommonGlyphs.size() ? kCommonGlyphs[code] - std::size_t{1} : kGlyphs.find(code);
  if (glyph >= kGlyphs.size()) return std::nullopt;
  return static_cast<Glyph>(glyph);
}

GlyphTally::GlyphTally(std::string_view line) {
  while (!line.empty()) {
    stop_point();
    const Character character = first_character(line);
    if (const auto glyph = find_glyph(character.code)) {
      seen |= 1U << *glyph;
      ++glyphs;
    } else if (!is_separator(character.code)) {
      ++others;
    }
    line.remove_prefix(character.size);
  }
}

LineShape::LineShape(std::string_view line) {
  while (!line.empty() && !has_more_kinds) {
    stop_point();
    const std::string_view character = first_grapheme(line);
    line.remove_prefix(character.size());
    if (is_separator(first_character(character).code)) continue;
    ++count;
    if (character == kinds[0] || character == kinds[1]) continue;
    has_more_kinds = !kinds[1].empty();
    if (!has_more_kinds) kinds[kinds[0].empty() ? 0 : 1] = character;
  }
}

CellTally::CellTally(std::string_view line, const Glyphs& glyphs) {
  BitRows live;
  RowBuilder row(live, 0);
  for (std::size_t letters = 0;;) {
    const std::string_view rest = row.add_glyphs(line, glyphs.live, glyphs.dead);
    stop_point((line.size() - rest.size()) / 8 + 1);
    if (rest.empty()) break;
    const std::string_view character = first_grapheme(rest);
    letters = is_letter(rest[0]) ? (rest.size() == line.size() ? letters : 0) + 1 : 0;
    has_word = has_word || letters >= 3;
    others += is_separator(first_character(character).code) ? 0U : 1U;
    line = rest.substr(character.size());
  }
  cells = static_cast<std::size_t>(row.finish());
  has_live = !live.empty();
}

bool is_ruled(std::string_view line) noexcept {
  constexpr std::u32string_view kRuled = U" \t-_=~*#+|:<>/\\^[](){},‾—–";
  constexpr char32_t kFirstBoxPart = 0x2500;
  constexpr char32_t kLastBoxPart = 0x257F;
  for (std::string_view rest = line; !rest.empty();) {
    const Character character = first_character(rest);
    if (kRuled.find(character.code) == std::u32string_view::npos &&
        (character.code < kFirstBoxPart || character.code > kLastBoxPart))
      return false;
    rest.remove_prefix(character.size);
  }
  return !trim(line).empty();
}

Glyphs given_glyphs(std::string_view text) {
  const Glyphs typed = Glyphs::parse(text);
  Glyphs glyphs{plain_spelling(typed.live), plain_spelling(typed.dead)};
  // Beside a visible glyph, a space only parts the cells.
  return glyphs.has_blank()
             ? glyphs
             : Glyphs{std::string(trim(glyphs.live)), std::string(trim(glyphs.dead))};
}

}  // namespace life
