#pragma once

#include <string>

#include "apps/life/play/session.hpp"
#include "apps/life/play/viewport.hpp"
#include "base/stopwatch.hpp"

namespace life::cli {

/// The screen on which a pattern runs: its keys, its pace and its status line.
class Player {
 public:
  Player(const Terminal& terminal, Session session, double delay_ms);

  /// Returns when the user quits.
  void run();

 private:
  void catch_up();
  void draw();
  /// False to quit.
  bool handle(int key);
  void move_cursor(int across, int down);
  void keep_cursor_on_board();
  void show_help();
  bool save();
  void go_to_generation();
  /// Takes a line of text in the last row. Empty if it was cancelled.
  std::string read_line(const std::string& prompt);
  /// Shows a question in the last row, and returns the key pressed.
  int ask(const std::string& question);

  const Terminal& terminal_;
  Session session_;
  Viewport viewport_;
  Point cursor_;
  bool cursor_shown_;
  bool paused_;
  double delay_ms_;
  Stopwatch since_step_;
  std::string message_;
};

}  // namespace life::cli
