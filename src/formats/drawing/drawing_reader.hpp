#pragma once

#include <optional>
#include <vector>

#include "formats/drawing/grid_rows.hpp"
#include "formats/drawing/sorted_lines.hpp"
#include "formats/facts.hpp"

namespace life {

/// The second pass over a drawing or plaintext: it builds frames from the sorted lines, and
/// accounts for each line that is no row.
class DrawingReader {
 public:
  [[nodiscard]] std::optional<Record> next(const ParseContext& context);

 private:
  /// The lines of one frame.
  struct Page {
    std::vector<DrawnLine> above;
    std::vector<DrawnLine> rows;
    std::vector<DrawnLine> below;
    std::optional<Integer> label;
  };

  [[nodiscard]] Page take_whole_file(const ParseContext& context);
  [[nodiscard]] Page take_frame(const ParseContext& context);
  [[nodiscard]] std::optional<Integer> label_in(const std::vector<DrawnLine>& lines) const;
  [[nodiscard]] Record read_page(Page& page, const ParseContext& context);
  void read_caption(const DrawnLine& line, bool is_above, const ParseContext& context,
                    Record& record);
  void require_like_first(const Record& record);

  std::optional<SortedLines> lines_;
  std::vector<DrawnLine> next_above_;
  std::optional<Integer> next_label_;
  Facts facts_;
  LabelCounter labels_;
  std::optional<Box> extent_;  // of the run's first frame
  std::optional<Pattern> previous_;
};

}  // namespace life
