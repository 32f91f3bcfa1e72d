#pragma once

#include "formats/drawing/drawing_reader.hpp"
#include "formats/state_glyphs.hpp"

namespace life {

/// Reads drawings whose cells are letters or digits, for a rule with more than two states. Such
/// rows look too much like prose to be guessed at, so they must be plain: no borders and no
/// colours.
class StateDrawingReader {
 public:
  explicit StateDrawingReader(unsigned states) : states_(states), glyphs_(states, "·") {}

  /// Fills `cells`, and returns the rest of the line from where it is no row.
  std::string_view read_row(std::string_view line, std::vector<std::uint8_t>& cells) const;
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  void read_caption(std::string_view line, const ParseContext& context, Record& record);

  unsigned states_;
  StateGlyphs glyphs_;
  Facts facts_;
  LabelCounter labels_;
  std::optional<Integer> label_;
  bool has_labels_ = false;
  std::optional<Record> previous_;
};

/// Looks at a drawing's rule and its first rows, and hands it to the reader that it needs.
class AnyDrawingReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  bool has_chosen_ = false;
  DrawingReader two_states_;
  std::optional<StateDrawingReader> many_states_;
};

}  // namespace life
