#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "life/frame.hpp"
#include "life/read.hpp"

namespace life::test {

/// How one imaginary Life program prints its frames.
class PrintStyle {
 public:
  /// How many combinations there are of glyphs, cell width, separator, border and margin.
  [[nodiscard]] static unsigned combinations();
  /// The seed counts through those combinations, and also picks the labels, the colours and what
  /// stands between frames. None if no program could print so.
  [[nodiscard]] static std::optional<PrintStyle> from_seed(unsigned seed);

  /// The rule and the edges. With `names_glyphs`, also any glyphs that only the rule could tell.
  [[nodiscard]] ReadOptions options(bool names_glyphs) const;
  /// A few frames from a random start.
  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

  /// One line of the first frame, or of a later one, to replace.
  struct Damage {
    enum class Kind { row_deleted, cell_deleted, cell_garbled };
    Kind kind;
    std::size_t frame;
    Cell cell;
  };

  [[nodiscard]] std::string print(const std::vector<Frame>& frames,
                                  const std::optional<Damage>& damage = {}) const;
  /// Whether only the rule can show that a character is not a cell.
  [[nodiscard]] bool has_wide_cells() const {
    return repeats_ > 1 || (has_blank_glyph() && separator_ == " ");
  }
  [[nodiscard]] bool has_blank_glyph() const { return glyphs_[0] == " "; }

 private:
  enum class Border { none, ascii, box, bars, hashes, numbers, markdown, python, numpy };

  [[nodiscard]] std::string cells_of(const Frame& frame, std::int64_t y,
                                     const Damage* damage) const;
  [[nodiscard]] std::vector<std::string> lines_of(const Frame& frame, const Damage* damage) const;

  std::vector<std::string> glyphs_;  // by state
  std::size_t columns_ = 1;          // of a glyph, on a terminal
  std::string rule_;
  std::string topology_;
  bool is_ambiguous_ = false;
  std::size_t repeats_ = 1;
  std::string separator_;
  Border border_ = Border::none;
  std::string prefix_;  // # stands for a number that counts the lines
  std::string suffix_;
  std::string label_;  // # stands for the generation, and @ for the population
  bool is_label_below_ = false;
  std::string between_frames_;
  std::string title_;
  std::string farewell_;
  std::string line_end_;
  bool is_coloured_ = false;
  std::vector<Frame> frames_;
};

}  // namespace life::test
