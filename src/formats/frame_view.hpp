#pragma once

#include <string>
#include <string_view>

#include "formats/record.hpp"
#include "formats/row_painter.hpp"
#include "formats/sweep_point.hpp"
#include "life/write.hpp"
#include "pattern/boards.hpp"

// What the writers share. Each writer makes all its checks before it writes its first byte.
namespace life {

/// What a writer remembers from one frame to the next.
struct FrameStream {
  std::optional<RowPainter> painter;
  bool is_first = true;
  bool has_seeds = false;  ///< as the first frame had
  bool has_warned = false;
  /// How many frames an array's header is to announce. None if the header is another's job.
  std::optional<std::uint64_t> array_frames = 1;
  std::optional<Size> array_size;  ///< of each of them
};

/// A frame and the part of it that is shown.
struct FrameView {
  const Frame& frame;
  const std::optional<Summary>& whole;  ///< if the frame holds only the cells that are shown
  std::string_view input;               ///< empty unless frames are labelled
  const SweepPoint& point;
  const std::optional<BoardRows>& rows;  ///< all the cells, if the frame holds none
  const WriteOptions& options;
  FrameStream& stream;
  Pattern cells = {};  ///< cut to the view

  /// The label as one word, with %20 for each space.
  [[nodiscard]] std::string input_word() const;

  [[nodiscard]] const RowPainter& painter() const { return stream.painter.value(); }
  [[nodiscard]] bool has_many_states() const noexcept { return frame.rule.states() > 2; }

  [[nodiscard]] Integer population() const {
    return whole ? *whole->population : frame.pattern.population();
  }
  [[nodiscard]] std::optional<Box> bounds() const {
    return whole ? *whole->bounds : frame.pattern.bounds();
  }
  [[nodiscard]] std::uint64_t hash() const { return whole ? *whole->hash : frame.pattern.hash(); }
  /// The board, or the bounding box on a board that is not finite.
  [[nodiscard]] Box whole_box() const;
  /// What rows cover: the view, or else `whole_box`.
  [[nodiscard]] Box row_box() const { return options.view.value_or(whole_box()); }
  /// As `row_box`, but never empty, since a file with no grid is an error.
  [[nodiscard]] Box filled_row_box() const {
    return row_box().width == 0 ? Box{0, 0, 1, 1} : row_box();
  }
};

/// Valid UTF-8 that cannot end a comment line or drive a terminal.
[[nodiscard]] std::string comment_text(std::string_view bytes);
/// A History rule is read as its live cells, unless this comment stands above its name.
void write_states_comment(const Rule& rule, TextOut& out);
/// `#N`, `#O` and `#C` lines for the notes, and `#C life` lines for the seed, period and view.
void write_hash_comments(const FrameView& view, TextOut& out);

}  // namespace life
