#pragma once

#include <optional>

#include "formats/drawing/sheet.hpp"
#include "formats/parsers.hpp"

namespace life {

/// What blank lines inside a drawing mean.
enum class Blocks {
  one_drawing,  ///< they are an error, or double spacing
  frames,       ///< equal blocks of two or more rows are successive frames
};

/// Reads drawn grids and plaintext: finds the glyphs, and tells the rows from the title.
class DrawingReader {
 public:
  explicit DrawingReader(Blocks blocks) : blocks_(blocks) {}

  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  void require_like_first(const Record& record);

  Blocks blocks_;
  Palette palette_;            // of the frames so far
  std::optional<Box> extent_;  // of the first frame
};

}  // namespace life
