#pragma once

#include <deque>
#include <map>
#include <vector>

#include "io/line_reader.hpp"
#include "io/terminal.hpp"
#include "life/geometry.hpp"

namespace life {

/// What a terminal shows, and when that is a frame.
///
/// A program draws from the top down, so a *pass* ends when the cursor goes up. The screen is given
/// out once a later pass draws over it, and from then on after every pass, until it is cleared. A
/// pass that only prints lines gives just those, since whatever else shows is left from before.
class Screen {
 public:
  static constexpr int kRows = 1024;
  static constexpr int kColumns = 65536;

  struct Rectangle {
    std::int64_t left, top, right, bottom;
  };

  explicit Screen(const LineReader& file) : file_(file) {}

  void put(Cell at, const std::string& glyph, int width, std::uint32_t colour);
  void move(Cell from, Cell to);
  void erase(const Rectangle& box);
  /// Moves what is in the box up and to the left.
  void scroll(const Rectangle& box, Cell by);
  /// The next move down ends a printed line.
  void expect_line_feed();
  void finish();

  [[nodiscard]] bool has_line() const noexcept { return !shown_.empty(); }
  [[nodiscard]] std::optional<ShownLine> take_line();

 private:
  static constexpr char32_t kFirstCluster = 0x110000;

  struct Spot {
    char32_t glyph = 0;  // a character, a cluster of them, or 0 for a wide one's right half
    std::uint32_t colour = 0;
    std::uint32_t first_pass = 0;  // 0 if nothing is drawn here
    std::uint32_t pass = 0;
  };

  struct Line {
    std::vector<Spot> spots;
    std::uint64_t number = 0;
    std::uint32_t pass = 0;
  };

  void spend(std::uint64_t work);
  Line& touch_line(std::int64_t y);
  void draw_over(const Spot& spot);
  void end_pass();
  void show_ended_passes();
  void show(const Line& line, std::uint32_t first_pass, std::uint32_t last_pass);

  const LineReader& file_;
  std::deque<Line> lines_;
  std::vector<std::string> clusters_;
  std::map<std::string, char32_t> cluster_numbers_;
  std::map<char32_t, std::vector<std::uint32_t>> colours_;  // of each glyph, up to three
  std::deque<ShownLine> shown_;
  std::uint64_t work_ = 0;
  Cell cursor_;
  std::uint32_t pass_ = 1;
  std::uint32_t shown_pass_ = 0;
  bool has_drawn_ = false;  // in this pass
  bool has_jumped_ = false;
  bool is_patched_ = false;  // by the passes that are not yet shown
  bool is_animated_ = false;
  bool feeds_line_ = false;
  bool starts_frame_ = false;
};

}  // namespace life
