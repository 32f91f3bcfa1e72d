#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace life {

/// One line as a person would see it. Each ends up as one of the kinds, so none is lost unnoticed.
struct DrawnLine {
  enum class Kind {
    row,       ///< perhaps with a typo, which the row's reader will point at
    doubtful,  ///< a row with a fault if it touches the rows, and otherwise a note
    blank,
    border,
    label,  ///< such as `Generation 5`
    note,   ///< a comment, a stated fact or prose
  };

  std::string text;
  std::uint64_t number = 0;
  std::string original = {};  ///< the bytes of the file, if `text` is anything else
  std::size_t column = 0;     ///< how many characters were taken from its left
  bool starts_frame = false;  ///< the screen was cleared, or a matrix opens
  bool is_styled = false;     ///< it cannot be written back as it was
  bool is_dressed = false;    ///< it stood between walls or brackets, or after a row number
  bool is_multicoloured = false;
  Kind kind = Kind::note;
  std::size_t cells = 0;
  bool has_live = false;

  [[nodiscard]] std::string_view as_written() const noexcept {
    return original.empty() ? text : original;
  }
  [[nodiscard]] bool is_row() const noexcept { return kind == Kind::row; }
  /// Whether it may stand between the rows of one frame.
  [[nodiscard]] bool is_spacing() const noexcept {
    return kind == Kind::blank || kind == Kind::border;
  }
};

using DrawnLines = std::deque<DrawnLine>;

}  // namespace life
