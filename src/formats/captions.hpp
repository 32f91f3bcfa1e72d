#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/geometry.hpp"

// The text that programs print around their frames.
namespace life {

/// A word or a whole number of a caption.
struct Token {
  std::string text;        ///< in lower case
  std::string_view after;  ///< the rest of the line
  bool is_number = false;
};

[[nodiscard]] std::vector<Token> tokens_of(std::string_view line);
/// The words of a name such as `grid_width` or `xPos`, in lower case, less those in `ignored`.
[[nodiscard]] std::vector<std::string> words_of_name(std::string_view name,
                                                     std::string_view ignored);
/// The numbers of a line that has nothing else, such as `8`, `5 8`, `5,8` or `5x8`. At most four.
[[nodiscard]] std::vector<std::int64_t> bare_numbers(std::string_view line);

/// A line such as `Generation 5`, `Step 3/10` or `after 20 generations`.
struct Label {
  static constexpr int kWordless = 3;  ///< the rank of `(5)` or `#5`

  Integer number;
  int rank;  ///< where a file has several kinds, those of the lowest rank count
};

[[nodiscard]] std::optional<Label> find_label(std::string_view line);

/// As `Label::rank`, for a word in lower case.
[[nodiscard]] std::optional<int> label_rank(std::string_view word);

/// Whether the line has a word: three different letters together.
[[nodiscard]] bool has_prose(std::string_view line);
/// Whether the line has only the characters that lines and boxes are drawn with.
[[nodiscard]] bool is_drawn_line(std::string_view line);
/// Whether the line repeats one character, perhaps with single spaces between.
[[nodiscard]] bool is_uniform(std::string_view line);
/// How many columns the line counts, as `0 1 2 3`, `0123456789012` or `A,B,C` do. Otherwise 0.
[[nodiscard]] std::size_t counted_columns(std::string_view line);

}  // namespace life
