#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/glyphs.hpp"

#include "life/error.hpp"
#include "life/format.hpp"
#include "life/frame.hpp"
#include "life/write.hpp"
#include "pattern/boxes.hpp"

namespace life {

/// What a frame says about its cells. Each part may be unsaid.
struct Summary {
  std::optional<Integer> population;
  std::optional<std::optional<Box>> bounds;  ///< said to be none for an empty frame
  std::optional<std::uint64_t> hash;

  [[nodiscard]] static Summary of(const Pattern& pattern);
};

/// `population: expected 5, got 4`, for the first part that both say and that differs.
[[nodiscard]] std::optional<std::string> first_mismatch(const Summary& actual,
                                                        const Summary& expected);

inline constexpr std::string_view kClaimWord = "life-expect";

/// The text after `life-expect` in a comment.
struct ClaimText {
  std::string text;
  Place place;
};

/// Where in the file a frame's rows stand, so that a message can point at one cell.
struct GridPlace {
  Box box;
  std::uint64_t first_line = 0;
  std::uint64_t line_step = 1;
  std::uint64_t first_column = 1;
  std::uint64_t column_step = 1;
};

/// Exactly what a file says of one frame, before any default or option is applied.
struct Record {
  Format format = Format::grid;
  Place place;
  Pattern pattern;  ///< in board coordinates, if a board is stated
  CellStyle cell_style = CellStyle::rows;

  std::optional<Rule> rule;
  std::optional<Integer> states;
  std::optional<Topology> topology;
  std::optional<Box> extent;  ///< of its board, its drawing or its RLE header
  bool is_board = false;  ///< a drawing or a soup: its extent is the board, unless told otherwise
  std::optional<Integer> generation;
  std::optional<std::uint64_t> seed;
  std::optional<Integer> period;
  std::optional<Box> view;
  std::string input;              ///< the label of its start
  std::optional<double> density;  ///< of its soup, in a sweep
  Summary summary;

  /// A list of cells, or rows of no set length: they stay where the file puts them on any board.
  bool has_true_positions = false;
  /// It is one of several frames that state no generation, and follows the one before it.
  bool is_in_series = false;
  std::optional<Integer>
      label;  ///< the number in a line like `Step 3`, which need not be its generation

  Glyphs glyphs{"*", "·"};
  std::optional<GridPlace> grid;
  /// The frame fills the lines from `place` to this one. 0 if it does not have lines of its own.
  std::uint64_t last_line = 0;
  Notes notes;
  std::size_t note_bytes = 0;
  std::vector<std::uint64_t> note_lines;  ///< of the lines that `add_comment_line` took
  std::vector<ClaimText> claims;

  [[nodiscard]] bool has_cells() const noexcept { return cell_style != CellStyle::none; }
  [[nodiscard]] std::optional<Size> size() const {
    return extent ? std::optional(size_of(*extent)) : std::nullopt;
  }
  /// Throws if it states a number of states that its rule does not have.
  void require_stated_states() const;
  /// The cell's own line and column if the frame draws it, or else the frame's place.
  [[nodiscard]] Place place_of(const Point& cell) const;

  /// Keeps a comment, without its marker, and reads it if it is a claim or one of life's own.
  void add_comment(std::string_view text, const Place& where);
  /// Keeps a trimmed line that is not part of the cells, whatever marker it has.
  void add_comment_line(std::string_view line, const Place& where);
  /// Reads one of `seed=`, `period=`, `states=`, `view=`, `density=` and `input=`. False if `key`
  /// is none of them.
  bool set_extra(std::string_view key, std::string_view value);
};

[[nodiscard]] bool is_claim(std::string_view line) noexcept;

}  // namespace life
