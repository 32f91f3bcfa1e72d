#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Rows as a programming language prints its arrays: `[0, 1]`, ` [0. 1.]]`, `{True, False},` or
// `Step 1: [['.', '#'], ['#', '.']]`.
namespace life {

struct BracketedRow {
  std::string text;
  std::size_t column = 0;
  bool ends_matrix = false;
};

struct BracketedLine {
  std::string_view caption;  ///< what stands before the first bracket
  std::vector<BracketedRow> rows;
  bool is_open = false;  ///< its last row goes on in the next line
};

/// None if the line is anything else.
[[nodiscard]] std::optional<BracketedLine> split_brackets(std::string_view line);

/// Numerical tools write cells as `0.0`, `1.000e+00` or `True`. This gives such a row in plain
/// digits. None for any other line.
[[nodiscard]] std::optional<std::string> in_plain_digits(std::string_view row, bool is_bracketed);

}  // namespace life
