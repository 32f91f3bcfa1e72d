#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/drawing/glyphs.hpp"
#include "life/error.hpp"

namespace life {

/// A drawing's two glyphs. Either may be 0, for a drawing that does not use it.
struct Palette {
  char32_t live = 0;
  char32_t dead = 0;
};

/// The lines of one drawing with all that stands around it, held so that they can be weighed
/// against each other.
class Sheet {
 public:
  struct Line {
    std::string text;
    std::uint64_t number;
    GlyphTally tally;
  };

  explicit Sheet(std::string file) : file_(std::move(file)) {}

  void add(std::string_view text, std::uint64_t number);
  [[nodiscard]] std::span<const Line> lines() const noexcept { return lines_; }

  [[nodiscard]] Place place(const Line& line) const { return {file_, line.number}; }
  /// Where `piece`, a part of the line, starts.
  [[nodiscard]] Place place(const Line& line, std::string_view piece) const;

  /// The glyphs that most rows use, so that one typo or a ruler under the title is outvoted.
  [[nodiscard]] Palette elect_palette() const;

 private:
  std::string file_;
  std::vector<Line> lines_;
  std::size_t bytes_ = 0;
};

/// Whether at least half of the line, separators aside, is the palette's glyphs.
[[nodiscard]] bool is_meant_as_row(const Sheet::Line& line, const Palette& palette) noexcept;

}  // namespace life
