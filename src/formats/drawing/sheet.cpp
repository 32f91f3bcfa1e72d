#include "formats/drawing/sheet.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "base/machine.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

namespace life {

namespace {

/// Numerical tools save a matrix of cells as `0.0,1.0` or `1.000e+00`. This gives such a row in
/// plain digits, and any other line as it is.
std::string with_plain_digits(std::string_view line) {
  constexpr std::string_view kBetween = " \t,;\"";
  if (line.find_first_not_of("01.eE+ \t,;\"") != std::string_view::npos) return std::string(line);
  std::string plain;
  int numbers = 0;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word =
        rest.substr(0, std::max<std::size_t>(rest.find_first_of(kBetween), 1));
    rest.remove_prefix(word.size());
    plain += word[0];
    if (kBetween.find(word[0]) != std::string_view::npos) continue;
    const bool has_zeros = word.size() > 2 && !is_digit(word[1]) && word.ends_with('0') &&
                           word.find('1', 1) == std::string_view::npos;
    if (!is_digit(word[0]) || (word.size() > 1 && !has_zeros)) return std::string(line);
    ++numbers;
  }
  return numbers > 1 ? plain : std::string(line);
}

}  // namespace

void Sheet::add(std::string_view text, std::uint64_t number) {
  if (lines_.size() == limits::kDrawingLines) {
    throw Error::limit("a drawing may have four million lines; use RLE for a taller one",
                       {file_, number});
  }
  bytes_ += text.size() + sizeof(Line);
  if (bytes_ > limits::kNoteBytes) require_memory("the drawing", 2 * static_cast<double>(bytes_));
  std::string plain = with_plain_digits(text);
  const GlyphTally tally(plain);
  lines_.push_back({std::move(plain), number, tally});
}

Place Sheet::place(const Line& line, std::string_view piece) const {
  return {file_, line.number, count_characters({line.text.data(), piece.data()}) + 1};
}

Palette Sheet::elect_palette() const {
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t usual_width = 0;
  for (const Line& line : lines_) {
    if (line.tally.is_all_glyphs() &&
        ++rows_of_width[line.tally.glyphs] >= rows_of_width[usual_width]) {
      usual_width = line.tally.glyphs;
    }
  }
  // Rows of the usual width count first, then other rows, then how far down the glyph is used.
  using Votes = std::tuple<std::size_t, std::size_t, std::uint64_t>;
  std::array<Votes, kGlyphs.size()> votes{};
  for (const Line& line : lines_) {
    // Where no line is clean, the near misses decide, so that the error can point at the typo.
    const bool votes_here =
        usual_width > 0 ? line.tally.is_all_glyphs() : line.tally.glyphs > line.tally.others;
    for (Glyph glyph = 0; votes_here && glyph < votes.size(); ++glyph) {
      if ((line.tally.seen >> glyph & 1U) == 0) continue;
      auto& [usual, other, last] = votes[glyph];
      ++(line.tally.glyphs == usual_width ? usual : other);
      last = line.number;
    }
  }
  const auto winner = [&](Glyph first, std::size_t end) {
    Glyph best = first;
    for (Glyph glyph = first; glyph < end; ++glyph)
      best = votes[glyph] > votes[best] ? glyph : best;
    return votes[best] == Votes{} ? 0 : kGlyphs[best];
  };
  return {winner(0, kFirstDeadGlyph), winner(kFirstDeadGlyph, votes.size())};
}

bool is_meant_as_row(const Sheet::Line& line, const Palette& palette) noexcept {
  std::size_t own = 0;
  for (std::string_view rest = line.text; !rest.empty();) {
    const Character character = first_character(rest);
    own += character.code == palette.live || character.code == palette.dead ? 1 : 0;
    rest.remove_prefix(character.size);
  }
  return own > 0 && 2 * own >= line.tally.glyphs + line.tally.others;
}

}  // namespace life
