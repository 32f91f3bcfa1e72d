#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// How a drawing shows its cells. Either may be empty, for a drawing that does not use it.
struct Glyphs {
  std::string live;
  std::string dead;

  /// From `LD`, or from `LIVE,DEAD` for cells of several characters. Throws `Error`.
  [[nodiscard]] static Glyphs parse(std::string_view text);
  /// Takes only two different, visible characters.
  static Glyphs parse_plain(std::string_view text);
  /// As `parse` takes them.
  [[nodiscard]] std::string spelt() const;

  /// Whether one of them is all spaces, so that spaces cannot be padding.
  [[nodiscard]] bool has_blank() const noexcept;
  /// Whether each is one visible character, as the header of a text frame needs.
  [[nodiscard]] bool are_plain() const noexcept;
};

/// How we spell each state. With more than two they are `A` to `X` as in RLE, or with over 25, two
/// hexadecimal digits. Throws `Error` if the dead glyph could be taken for a state.
[[nodiscard]] std::vector<std::string> state_glyphs(unsigned states, const Glyphs& two);

/// What people usually mean by a glyph, from the most to the least alive.
enum class Meaning { live, unknown, background, dead, blank };

/// A glyph may also be a word such as `alive`.
[[nodiscard]] Meaning meaning_of(std::string_view glyph);
/// Whether the line has a glyph, and only the commonest glyphs and separators.
[[nodiscard]] bool is_all_glyphs(std::string_view line);
/// A cell without its quotes or emphasis, and `1.0` or `True` as `1`.
[[nodiscard]] std::string plain_word(std::string_view word);

// What stands between cells. A delimiter is a separator that ends a field of a table.

[[nodiscard]] bool is_bar(char32_t code) noexcept;
[[nodiscard]] bool is_separator(char32_t code) noexcept;
[[nodiscard]] std::size_t count_delimiters(std::string_view text) noexcept;
// Each removes the front of `text`, and returns it.
std::string_view take_separators(std::string_view& text) noexcept;
std::string_view take_until_separator(std::string_view& text) noexcept;
std::string_view take_field(std::string_view& text) noexcept;

}  // namespace life
