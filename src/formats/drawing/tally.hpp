#pragma once

#include <optional>
#include <string_view>

// The characters that people draw cells with.
namespace life {

/// An index into `kGlyphs`.
using Glyph = unsigned;

inline constexpr std::u32string_view kGlyphs = U"*#XxOo@1█■●·.-_0░□○";
inline constexpr Glyph kFirstDeadGlyph = 11;

[[nodiscard]] std::optional<Glyph> find_glyph(char32_t code) noexcept;
[[nodiscard]] constexpr bool is_live_glyph(Glyph glyph) noexcept { return glyph < kFirstDeadGlyph; }

[[nodiscard]] constexpr bool is_space(char32_t code) noexcept {
  return code == ' ' || code == 0xA0;
}
/// What a spreadsheet puts between cells.
[[nodiscard]] constexpr bool is_delimiter(char32_t code) noexcept {
  return code == ',' || code == ';' || code == '\t';
}
[[nodiscard]] constexpr bool is_separator(char32_t code) noexcept {
  return is_space(code) || is_delimiter(code) || code == '"';
}

/// What a line is made of, separators aside.
struct GlyphTally {
  unsigned seen = 0;  ///< a bit for each glyph
  std::size_t glyphs = 0;
  std::size_t others = 0;

  explicit GlyphTally(std::string_view line) noexcept;
  [[nodiscard]] bool is_all_glyphs() const noexcept { return glyphs > 0 && others == 0; }
  [[nodiscard]] bool is_empty() const noexcept { return glyphs + others == 0; }
};

[[nodiscard]] inline bool is_all_glyphs(std::string_view line) noexcept {
  return GlyphTally(line).is_all_glyphs();
}

}  // namespace life
