#pragma once

#include <optional>

#include "apps/life/play/terminal.hpp"
#include "life/frame.hpp"

namespace life::cli {

/// A rectangle of characters.
struct Pane {
  int row = 0;
  int column = 0;
  int rows = 1;
  int columns = 1;
};

/// Which cells a pane shows, and how small.
///
/// Zoom 0 gives a cell two characters, 1 a half block, and 2 a braille dot. From there each step
/// doubles the cells that a dot stands for.
class Viewport {
 public:
  void set_pane(const Pane& pane) noexcept;
  /// The closest zoom that shows the whole board, or all the live cells.
  void fit(const Frame& frame);
  void zoom_in() noexcept { zoom_ -= zoom_ > 0 ? 1 : 0; }
  void zoom_out() noexcept;
  /// By quarters of the pane.
  void pan(int across, int down);
  /// Moves just far enough to show the cell.
  void reveal(const Point& cell);

  [[nodiscard]] const Point& centre() const noexcept { return centre_; }
  [[nodiscard]] Box visible() const;
  /// The cells that one dot stands for, each way.
  [[nodiscard]] Integer dot_size() const;

  void draw(const Terminal& terminal, const Frame& frame, const std::optional<Point>& cursor) const;

 private:
  [[nodiscard]] unsigned shrink() const noexcept { return zoom_ > 2 ? zoom_ - 2 : 0; }
  /// How many dots a character holds.
  [[nodiscard]] Size dots() const noexcept;
  /// The pane in characters, or at zoom 0 in pairs of them.
  [[nodiscard]] Size places() const noexcept;

  Pane pane_;
  Point centre_;
  unsigned zoom_ = 0;
};

}  // namespace life::cli
