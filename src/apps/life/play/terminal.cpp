#include "apps/life/play/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "base/text.hpp"
#include "life/error.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace life::cli {
namespace {

constexpr short kCellColours = 1;
constexpr short kCursorColours = 2;

volatile std::sig_atomic_t caught_signal = 0;

Error no_terminal() {
  return Error("play needs a terminal; in a script or a pipe, use 'life run'");
}

attr_t attributes_of(Style style, bool colour) {
  switch (style) {
    case Style::cells: return colour ? static_cast<attr_t>(COLOR_PAIR(kCellColours)) : A_NORMAL;
    case Style::cursor:
      return A_BOLD | (colour ? static_cast<attr_t>(COLOR_PAIR(kCursorColours)) : A_NORMAL);
    case Style::faint: return A_DIM;
    case Style::bar: return A_REVERSE;
    case Style::heading: return A_BOLD;
    case Style::plain: break;
  }
  return A_NORMAL;
}

int translate(wint_t key, bool is_special) {
  constexpr wint_t kDelete = 127;
  if (!is_special)
    return key == kDelete || key == '\b' ? kBackspace
                                         : (key == '\r' ? kEnter : static_cast<int>(key));
  switch (key) {
    case KEY_UP: return kUp;
    case KEY_DOWN: return kDown;
    case KEY_LEFT: return kLeft;
    case KEY_RIGHT: return kRight;
    case KEY_BACKSPACE: return kBackspace;
    case KEY_ENTER: return kEnter;
    default: return kOther;
  }
}

}  // namespace

void Terminal::require() {
  const char* const kind = std::getenv("TERM");
  if (isatty(STDOUT_FILENO) == 0 || kind == nullptr || std::string_view(kind) == "dumb")
    throw no_terminal();
}

bool Terminal::is_signalled() noexcept { return caught_signal != 0; }

Terminal::Terminal() : keyboard_(nullptr, std::fclose) {
  // The pattern may have come through standard input.
  if (isatty(STDIN_FILENO) == 0) {
    keyboard_.reset(std::fopen("/dev/tty", "re"));
    if (!keyboard_) throw no_terminal();
  }
  static_cast<void>(std::setlocale(LC_CTYPE, ""));
  utf8_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    static_cast<void>(std::signal(signal, [](int number) { caught_signal = number; }));
  }
  screen_ = newterm(nullptr, stdout, keyboard_ ? keyboard_.get() : stdin);
  if (screen_ == nullptr)
    throw Error("this kind of terminal is unknown; set TERM to one like xterm, or use 'life run'");
  cbreak();
  noecho();
  keypad(stdscr, true);
  curs_set(0);
  set_escdelay(50);
  const char* const no_colour = std::getenv("NO_COLOR");
  colour_ = (no_colour == nullptr || *no_colour == '\0') && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  if (colour_) {
    init_pair(kCellColours, COLOR_GREEN, -1);
    init_pair(kCursorColours, COLOR_YELLOW, -1);
  }
}

Terminal::~Terminal() {
  endwin();
  delscreen(screen_);
}

int Terminal::columns() noexcept { return getmaxx(stdscr); }

int Terminal::rows() noexcept { return getmaxy(stdscr); }

void Terminal::wipe() { werase(stdscr); }

void Terminal::put(int row, int column, std::string_view text, Style style) const {
  std::wstring wide;
  while (!text.empty() && column + std::ssize(wide) < columns()) {
    const Character character = first_character(text);
    wide += is_printable(character.code) && (utf8_ || character.code < 0x80)
                ? static_cast<wchar_t>(character.code)
                : L'?';
    text.remove_prefix(character.size);
  }
  wattrset(stdscr, static_cast<int>(attributes_of(style, colour_)));
  mvwaddwstr(stdscr, row, column, wide.c_str());
}

void Terminal::put_bar(int row, std::string text) const {
  put(row, 0, text.append(static_cast<std::size_t>(columns()), ' '), Style::bar);
}

std::optional<int> Terminal::wait_for_key(int milliseconds) {
  constexpr int kSlice = 50;  // signals are noticed this often
  for (int left = milliseconds;; left -= milliseconds < 0 ? 0 : kSlice) {
    if (is_signalled()) throw Signalled{caught_signal};
    wtimeout(stdscr, milliseconds < 0 ? kSlice : std::min(left, kSlice));
    wint_t key = 0;
    const int status = wget_wch(stdscr, &key);
    if (status != ERR) return translate(key, status == KEY_CODE_YES);
    if (isatty(STDOUT_FILENO) == 0) throw Signalled{SIGHUP};
    if (milliseconds >= 0 && left <= kSlice) return std::nullopt;
  }
}

}  // namespace life::cli
