#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "life/geometry.hpp"

namespace life {

/// A line of a list of cells, in any language's punctuation: `3 4`, `(3, 4),`, `x=3 y=4`,
/// `1,2; 3,4` or `Step 1: {(1, 2), (3, 4)}`.
struct PairLine {
  std::string_view caption;
  std::vector<Cell> pairs;         ///< in the order written
  std::optional<bool> rows_first;  ///< if the line names its axes
  int depth_change = 0;            ///< of the brackets around the whole list
  bool is_whole_list = false;
  bool is_bare = true;  ///< nothing but numbers and separators

  /// None if the line is anything else.
  [[nodiscard]] static std::optional<PairLine> parse(std::string_view text);
};

/// For a heading such as `x,y` or `# row column`: whether rows come first.
[[nodiscard]] std::optional<bool> axes_in_heading(std::string_view line);

}  // namespace life
