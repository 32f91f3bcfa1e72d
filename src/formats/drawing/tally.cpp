#include "formats/drawing/glyphs.hpp"

#include <array>
#include <cstdint>

#include "base/text.hpp"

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

GlyphTally::GlyphTally(std::string_view line) noexcept {
  while (!line.empty()) {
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

}  // namespace life
