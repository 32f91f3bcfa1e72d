#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct screen;

#include "base/non_copyable.hpp"

namespace life::cli {

enum class Style { plain, cells, faint, bar, heading, cursor };

/// A key press: a character, or one of these.
enum Key : int {
  kEnter = '\n',
  kEscape = 27,
  kUp = -1,
  kDown = -2,
  kLeft = -3,
  kRight = -4,
  kBackspace = -5,
  kOther = -6
};

/// Thrown when a signal ends `play`, so that the terminal is restored on the way out.
struct Signalled {
  int signal;
};

/// The whole screen, through ncurses. Nothing else in the program knows that library.
class Terminal : NonCopyable {
 public:
  /// Throws `Error` if there is no terminal to take.
  static void require();
  [[nodiscard]] static bool is_signalled() noexcept;

  Terminal();
  ~Terminal();

  [[nodiscard]] static int columns() noexcept;
  [[nodiscard]] static int rows() noexcept;
  [[nodiscard]] bool has_utf8() const noexcept { return utf8_; }

  static void wipe();
  /// Cuts the text at the right edge.
  void put(int row, int column, std::string_view text, Style style = Style::plain) const;
  /// Fills a whole row.
  void put_bar(int row, std::string text) const;

  /// Shows the screen and waits; for ever if `milliseconds` is negative. A resize is `kOther`.
  [[nodiscard]] static std::optional<int> wait_for_key(int milliseconds);

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> keyboard_;
  screen* screen_ = nullptr;
  bool utf8_ = false;
  bool colour_ = false;
};

}  // namespace life::cli
