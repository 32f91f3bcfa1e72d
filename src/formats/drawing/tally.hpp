#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "formats/glyphs.hpp"

// The characters that people draw cells with, and what a line is made of.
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

/// How many of a line's characters are the usual glyphs, separators aside.
struct GlyphTally {
  unsigned seen = 0;  ///< a bit for each glyph
  std::size_t glyphs = 0;
  std::size_t others = 0;

  explicit GlyphTally(std::string_view line);
  [[nodiscard]] bool is_all_glyphs() const noexcept { return glyphs > 0 && others == 0; }
  [[nodiscard]] bool is_empty() const noexcept { return glyphs + others == 0; }
};

[[nodiscard]] inline bool is_all_glyphs(std::string_view line) {
  return GlyphTally(line).is_all_glyphs();
}

/// The characters of a line, separators aside, whatever they are. A row has at most two kinds.
struct LineShape {
  std::array<std::string_view, 2> kinds;
  std::size_t count = 0;
  bool has_more_kinds = false;  ///< then the rest was not counted

  explicit LineShape(std::string_view line);
  [[nodiscard]] bool is_mixed() const noexcept { return !has_more_kinds && !kinds[1].empty(); }
  [[nodiscard]] bool is_uniform() const noexcept { return count > 0 && kinds[1].empty(); }
};

/// How much of a line is a drawing's own glyphs, separators aside.
struct CellTally {
  std::size_t cells = 0;
  std::size_t others = 0;
  bool has_live = false;
  bool has_word = false;  ///< three letters together that are no glyphs

  CellTally(std::string_view line, const Glyphs& glyphs);
  [[nodiscard]] bool is_row() const noexcept { return cells > 0 && others == 0; }
  [[nodiscard]] bool is_mostly_cells() const noexcept { return cells > 0 && cells >= others; }
};

/// Whether the line is only the kind of characters that rules and boxes are drawn with.
[[nodiscard]] bool is_ruled(std::string_view line) noexcept;
/// From `--in-glyphs`, spelt as the lines of a drawing will be.
[[nodiscard]] Glyphs given_glyphs(std::string_view text);

}  // namespace life
