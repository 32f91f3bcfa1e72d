#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/glyphs.hpp"

namespace life {

/// One line, read as cells.
struct Row {
  std::vector<std::uint8_t> states;
  std::optional<std::string_view> fault = {};  ///< the line from there on
  std::string_view problem = {};               ///< unless it is an unknown glyph
  std::size_t gap = 0;                         ///< the characters between two cells
  bool has_edge_comma = false;

  [[nodiscard]] bool is_whole() const noexcept { return !fault && !states.empty(); }
  [[nodiscard]] bool has_live() const noexcept {
    return std::ranges::any_of(states, std::identity());
  }
};

/// A map from glyph to state, which reads rows. Where every glyph is visible, the cells of a row
/// may touch or be separated. Where one is blank, they must touch, unless they are a table's.
class Alphabet {
 public:
  /// The shape of a table's cells, where nothing is a dead cell.
  static constexpr std::string_view kField = "#,";

  /// Two states. Either glyph may be missing.
  explicit Alphabet(const Glyphs& glyphs = {});
  /// Digits, and the glyphs of `state_glyphs`. Unless `dead` is blank, the usual dead glyphs too.
  [[nodiscard]] static Alphabet for_states(unsigned states, const std::string& dead);
  /// From `--in-glyphs`: the states from 1 up, and then dead. Throws `Error`.
  [[nodiscard]] static Alphabet parse(std::string_view text);

  Alphabet& add(const std::string& glyph, unsigned state);
  /// For cells such as `##` or `[#]`, where `#` stands for the glyph.
  [[nodiscard]] Alphabet in_shape(std::string_view shape) const;

  void read(std::string_view text, Row& row) const;
  /// Adds the cells of a text in which nothing stands between them.
  void read_touching(std::string_view text, Row& row) const;
  /// Removes the cell that `text` starts with, if it does.
  std::optional<std::uint8_t> take(std::string_view& text) const;
  [[nodiscard]] std::optional<std::uint8_t> state_of(std::string_view word) const;
  [[nodiscard]] std::string describe_fault(const Row& row) const;

  /// Those of the states 1 and 0.
  [[nodiscard]] const Glyphs& glyphs() const noexcept { return glyphs_; }
  [[nodiscard]] unsigned states() const noexcept { return static_cast<unsigned>(by_state_.size()); }
  /// As `parse` takes it.
  [[nodiscard]] std::string spelt() const;
  [[nodiscard]] bool is_table() const noexcept { return is_table_; }
  /// Whether spaces are cells, so that a row's indentation and padding count.
  [[nodiscard]] bool has_spaces() const noexcept { return !is_table_ && glyphs_.has_blank(); }
  /// In characters.
  [[nodiscard]] std::size_t cell_width() const;

 private:
  struct Entry {
    std::string glyph;
    std::uint8_t state;
    std::uint16_t earlier;  // the number, from 1, of the last entry with the same first byte
  };

  void read_separated(std::string_view text, Row& row) const;
  void read_fields(std::string_view text, Row& row) const;

  Glyphs glyphs_;
  std::vector<Entry> entries_;
  std::array<std::uint16_t, 256> last_by_byte_{};
  std::vector<std::string> by_state_{"", ""};  // the main glyph of each
  bool has_numbers_ = false;
  bool is_table_ = false;
};

}  // namespace life
