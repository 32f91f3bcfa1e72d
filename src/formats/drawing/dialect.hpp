#pragma once

#include "formats/alphabet.hpp"
#include "formats/assembler.hpp"
#include "formats/drawing/border.hpp"
#include "formats/formats.hpp"

// The dialects of drawings and lists of cells: what one is, how it is parsed, and how it is chosen.
namespace life {

/// How rows make up frames.
struct Layout {
  enum class Shape {
    board,      ///< equal rows, and any other line ends a frame
    picture,    ///< ragged rows, among which a blank line is a row; it is cropped
    plaintext,  ///< the same, with `!` comments
    placed,     ///< ragged rows that keep their place, on a board of `size` if there is one
    list,       ///< no rows, but the positions of the live cells
  };

  Shape shape = Shape::board;
  std::size_t row_gap = 0;  ///< the blank lines or borders between two rows of one frame

  // Where nothing else would show the end of a frame, its rows are counted.
  std::optional<Size> size = {};
  std::int64_t lead = 0;     ///< lines without cells, between a caption and the first row or cell
  std::int64_t between = 0;  ///< and between two frames
};

/// One way to read a file.
struct Dialect {
  Border border = {};
  Alphabet alphabet = Alphabet();
  std::size_t width = 0;  ///< of most rows, in cells
  Layout layout = {};
  std::vector<ListField> columns = {};  ///< of a list, if they are known

  [[nodiscard]] bool is_near_width(std::size_t cells) const noexcept {
    return cells > 2 && cells + 1 + width / 8 >= width && cells <= width + 1;
  }
};

/// The frames of some lines, in one dialect.
[[nodiscard]] FormatReader open_dialect(LineSource lines, const Dialect& dialect,
                                        const ParseContext& context);
// Its two parsers, for lines whose border is off.
[[nodiscard]] FormatReader open_rows(LineSource lines, const Dialect& dialect,
                                     const ParseContext& context);
[[nodiscard]] FormatReader open_list(LineSource lines, const Dialect& dialect,
                                     const ParseContext& context);

/// The weight of a line that is surely no border, blank or figure. Those weigh 1.
inline constexpr std::int64_t kFullWeight = 4;

/// A dialect, and how well it reads the first lines.
struct ScoredDialect {
  Dialect dialect;
  std::int64_t score = 0;      ///< twice the weights of the lines that are cells
  std::string ambiguity = {};  ///< why it will not do without further evidence
  std::string doubt = {};      ///< a warning, if it is chosen
};

/// One for each alphabet that reads some of these lines, the simplest first. If none does, one by
/// which a fault can be named.
[[nodiscard]] std::vector<ScoredDialect> score_alphabets(std::span<const TextLine> lines,
                                                         const Border& border, const Rule& rule,
                                                         const std::optional<std::string>& given);
/// Its score is 0 if the lines are better read as rows, and then its doubt is about those.
[[nodiscard]] ScoredDialect score_list(std::span<const TextLine> lines, const Border& border,
                                       const ParseContext& context);

/// The first lines of a file.
struct Sample {
  std::vector<TextLine> lines;
  bool is_whole = false;

  [[nodiscard]] static Sample of(const LineSource& source);
};

/// Lists the dialects that the sample could be in, and tries them. Throws `Error` if nothing can
/// choose between two.
[[nodiscard]] Dialect choose_dialect(const Sample& sample, const ParseContext& context);

}  // namespace life
