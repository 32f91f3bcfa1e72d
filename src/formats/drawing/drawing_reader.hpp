#pragma once

#include <optional>

#include "formats/drawing/sheet.hpp"
#include "formats/parse_context.hpp"

namespace life {

/// Reads drawn grids and plaintext: finds the glyphs, and tells the rows from the title.
class DrawingReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  void require_like_first(const Record& record);

  Palette palette_;            // of the frames so far
  std::optional<Box> extent_;  // of the first frame
};

}  // namespace life
