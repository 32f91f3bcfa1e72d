#include "apps/life/play/player.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "apps/life/play/viewport.hpp"
#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "jobs/progress.hpp"
#include "life/error.hpp"

namespace life::cli {
namespace {

constexpr double kShortestDelay = 0.05;
constexpr double kLongestDelay = 60'000;
constexpr double kRedrawMilliseconds = 25;

constexpr std::array<std::string_view, 15> kKeyHelp{
    "space     pause, or go on",
    "n b       one generation on, or back",
    "g         go to a generation",
    "+ -       faster, slower",
    "r         back to the start",
    "h j k l   pan left, down, up, right",
    "i o       zoom in, zoom out",
    "f         fit the pattern on the screen",
    "arrows    move the cursor",
    "1 0       make the cell live, dead; 2 to 9 are further states",
    "u         undo an edit",
    "s         save; the extension picks the format",
    "q         quit",
    "",
    "Press any key to go back.",
};

Pane board_pane() { return {0, 0, Terminal::rows() - 2, Terminal::columns()}; }

class Player {
 public:
  Player(const Terminal& terminal, Session session, double delay_ms)
      : terminal_(terminal),
        session_(std::move(session)),
        cursor_shown_(session_.frame().pattern.empty()),
        paused_(cursor_shown_),
        delay_ms_(delay_ms) {
    viewport_.set_pane(board_pane());
    viewport_.fit(session_.frame());
    cursor_ = viewport_.centre();
    keep_cursor_on_board();
  }

  void run() {
    for (;;) {
      draw();
      const double due = std::max(delay_ms_, kRedrawMilliseconds) - 1000 * since_step_.seconds();
      const auto key =
          Terminal::wait_for_key(paused_ ? -1 : static_cast<int>(std::max(due + 1, 0.0)));
      try {
        if (key && !handle(*key)) return;
        if (!paused_) catch_up();
      } catch (const Error& error) {
        message_ = error.what();
        paused_ = true;
      }
    }
  }

 private:
  /// Runs the generations that are due, but never for so long that keys feel slow.
  void catch_up() {
    const double elapsed = 1000 * since_step_.seconds();
    if (elapsed < delay_ms_) return;
    since_step_ = {};
    int due = static_cast<int>(
        std::clamp(std::min(elapsed, 2 * kRedrawMilliseconds) / delay_ms_, 1.0, 1e6));
    do {
      session_.step();
    } while (--due > 0 && 1000 * since_step_.seconds() < kRedrawMilliseconds);
  }

  void draw() {
    const Frame& frame = session_.frame();
    Terminal::wipe();
    viewport_.set_pane(board_pane());
    viewport_.draw(terminal_, frame, cursor_shown_ ? std::optional(cursor_) : std::nullopt);

    const Size size = frame.topology.size();
    const bool is_plain_board = frame.topology.is_finite() && !frame.topology.is_twisted();
    std::string status = formatted(" gen {}  pop {}  {:.24}  {}", short_number(frame.generation),
                                   short_number(frame.pattern.population()), frame.rule.name(),
                                   frame.topology.name());
    if (is_plain_board) status += formatted(" {}x{}", size.width, size.height);
    if (session_.period()) status += formatted("  period {}", *session_.period());
    status += paused_ ? "  paused" : formatted("  {:.5g} ms", delay_ms_);
    if (viewport_.dot_size() > 1) status += "  1:" + short_number(viewport_.dot_size());
    if (cursor_shown_) status += formatted("  at {},{}", cursor_.x, cursor_.y);
    if (session_.has_unsaved_edits()) status += "  edited";
    terminal_.put_bar(Terminal::rows() - 2, status);
    terminal_.put(Terminal::rows() - 1, 1,
                  message_.empty()
                      ? "? keys   space pause   n step   arrows 1 0 edit   s save   q quit"
                      : message_,
                  message_.empty() ? Style::faint : Style::heading);
  }

  /// False to quit.
  bool handle(int key) {
    if (key != kOther) message_.clear();
    if (key >= '0' && key <= '9') {
      paused_ = true;  // or a lone new cell would die before the next was drawn
      move_cursor(0, 0);
      session_.set(cursor_, static_cast<unsigned>(key - '0'));
      return true;
    }
    if (key == 'n' || key == 'b' || key == 'g' || key == 'u' || key == 'r') paused_ = true;
    const Point centre = viewport_.centre();
    switch (key) {
      case ' ':
      case 'p': paused_ = !paused_; break;
      case 'n': session_.step(); break;
      case 'b': session_.step_back(); break;
      case 'g': go_to_generation(); break;
      case 'u': session_.undo(); break;
      case '+':
      case '=': delay_ms_ = std::max(delay_ms_ / 2, kShortestDelay); break;
      case '-': delay_ms_ = std::min(delay_ms_ * 2, kLongestDelay); break;
      case 'r': session_.rewind(); break;
      case 'h': viewport_.pan(-1, 0); break;
      case 'j': viewport_.pan(0, 1); break;
      case 'k': viewport_.pan(0, -1); break;
      case 'l': viewport_.pan(1, 0); break;
      case 'i': viewport_.zoom_in(); break;
      case 'o': viewport_.zoom_out(); break;
      case 'f': viewport_.fit(session_.frame()); break;
      case kLeft: move_cursor(-1, 0); return true;
      case kRight: move_cursor(1, 0); return true;
      case kUp: move_cursor(0, -1); return true;
      case kDown: move_cursor(0, 1); return true;
      case 's': save(); break;
      case '?': show_help(); break;
      case 'q': {
        if (!session_.has_unsaved_edits()) return false;
        const int answer = ask("Quit with unsaved edits?  y quit   s save first   n stay");
        return answer != 'y' && !(answer == 's' && save());
      }
      default: break;
    }
    cursor_ = cursor_ + viewport_.centre() - centre;  // the cursor keeps its place on the screen
    keep_cursor_on_board();
    return true;
  }

  void keep_cursor_on_board() {
    const Size size = session_.frame().topology.size();
    if (size.width > 0) cursor_.x = std::clamp<Integer>(cursor_.x, 0, size.width - 1);
    if (size.height > 0) cursor_.y = std::clamp<Integer>(cursor_.y, 0, size.height - 1);
  }

  void move_cursor(int across, int down) {
    cursor_shown_ = true;
    cursor_ = cursor_ + Point{across * viewport_.dot_size(), down * viewport_.dot_size()};
    keep_cursor_on_board();
    viewport_.reveal(cursor_);
  }

  void show_help() {
    do {
      Terminal::wipe();
      terminal_.put(0, 2, "Keys", Style::heading);
      int row = 2;
      for (const std::string_view line : kKeyHelp) terminal_.put(row++, 2, line);
    } while (Terminal::wait_for_key(-1) == kOther);
  }

  /// Shows a question in the last row, and returns the key pressed.
  int ask(const std::string& question) {
    int key = kOther;
    for (message_ = question; key == kOther; key = Terminal::wait_for_key(-1).value_or(kOther))
      draw();
    message_.clear();
    return key;
  }

  /// Takes a line of text in the last row. Empty if it was cancelled.
  std::string read_line(const std::string& prompt) {
    std::u32string typed;
    std::string line;
    for (int key = kOther; key != kEnter;) {
      key = ask(prompt + line + '_');
      if (key == kEscape) return "";
      if (key == kBackspace && !typed.empty()) typed.pop_back();
      if (key >= ' ') typed += static_cast<char32_t>(key);
      line.clear();
      for (const char32_t code : typed) line += to_utf8(code);
    }
    return line;
  }

  void go_to_generation() {
    const std::string typed = read_line("Go to generation (esc cancels): ");
    if (typed.empty()) return;
    const Integer generation = parse_count(typed);
    message_ = "On the way. Any key stops.";
    draw();
    message_.clear();
    session_.go_to(generation, [] {
      return !Terminal::is_signalled() && Terminal::wait_for_key(0).value_or(kOther) == kOther;
    });
  }

  bool save() {
    paused_ = true;
    const std::string path = read_line("Save as (.txt .rle .json .mc .png ...; esc cancels): ");
    std::error_code failure;
    if (path.empty() || (std::filesystem::exists(path, failure) &&
                         ask(path + " exists. Replace it?  y yes   n no") != 'y'))
      return false;
    session_.save(path);
    message_ = "Saved " + path;
    return true;
  }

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

}  // namespace

void play(const Terminal& terminal, Session session, double delay_ms) {
  Player(terminal, std::move(session), delay_ms).run();
}

}  // namespace life::cli
