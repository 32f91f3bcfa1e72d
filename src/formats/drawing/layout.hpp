#pragma once

#include <optional>

#include "formats/drawing/line_sorter.hpp"
#include "formats/parse_context.hpp"

namespace life {

/// How a file's lines make up frames.
struct Layout {
  SortingRules sorting;
  bool is_trace = false;          ///< otherwise the whole file is one drawing
  std::size_t row_gap = 0;        ///< the blank lines or rules between two rows of one frame
  std::optional<int> label_rank;  ///< none if labels do not number the frames
  bool labels_follow = false;     ///< each stands below its frame
};

/// Tells where one frame ends and the next begins, as the lines go by.
class FrameCutter {
 public:
  explicit FrameCutter(std::size_t row_gap) : row_gap_(row_gap) {}

  /// True for a row that is the first of a frame.
  bool begins_frame(const DrawnLine& line) noexcept;

 private:
  std::size_t row_gap_;
  std::size_t gap_ = 0;
  bool is_parted_ = true;
};

/// Learns from the first lines of a file, which have lost their dress. `is_whole` says that there
/// are no more.
[[nodiscard]] Layout learn_layout(const DrawnLines& sample, bool is_whole, bool has_walls,
                                  const ParseContext& context);

}  // namespace life
