#pragma once

#include <optional>

#include "formats/drawing/dress.hpp"
#include "formats/drawing/layout.hpp"

namespace life {

/// The first pass over a drawing: it undoes the presentation, and sorts the lines. It learns how
/// from the first of them, and then holds only a few at a time.
class SortedLines {
 public:
  explicit SortedLines(const ParseContext& context);

  /// Null at the end.
  [[nodiscard]] DrawnLine* peek();
  [[nodiscard]] DrawnLine take();

  [[nodiscard]] const Layout& layout() const noexcept { return layout_; }
  /// As they are known so far.
  [[nodiscard]] const Glyphs& glyphs() const noexcept { return sorter_->rules().glyphs; }
  [[nodiscard]] bool has_brackets() const noexcept { return dress_->has_brackets(); }

 private:
  bool read_line(DrawnLines& lines);
  bool read_sample(const ParseContext& context);

  LineReader& file_;
  DrawnLines lines_;
  std::optional<Dress> dress_;
  Layout layout_;
  std::optional<LineSorter> sorter_;
};

/// Counts the lines that are held for one drawing, and throws a limit error at too many.
class LineBudget {
 public:
  void add(const DrawnLine& line, const std::string& file);

 private:
  std::size_t lines_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace life
