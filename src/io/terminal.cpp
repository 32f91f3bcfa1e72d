#include "io/terminal.hpp"

#include <vterm.h>

#include <algorithm>
#include <memory>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "io/screen.hpp"

namespace life {
namespace {

constexpr char kEscape = '\033';

bool is_for_terminal(std::string_view line) {
  return contains(line, kEscape) || contains(line, '\f');
}

/// Has libvterm play the lines of a file on a screen.
class Terminal {
 public:
  /// `row` leaves room for the cursor to go up over lines that were read without a terminal.
  Terminal(LineReader& file, int row)
      : file_(file), screen_(file), vterm_(vterm_new(Screen::kRows, Screen::kColumns), vterm_free) {
    static const VTermStateCallbacks callbacks = make_callbacks();
    vterm_set_utf8(vterm_.get(), 1);
    vterm_output_set_callback(
        vterm_.get(), [](const char*, std::size_t, void*) {}, nullptr);
    state_ = vterm_obtain_state(vterm_.get());
    vterm_state_reset(state_, 1);
    write("\033[" + std::to_string(row + 1) + "H");
    vterm_state_set_callbacks(state_, &callbacks, this);
  }

  std::optional<ShownLine> next() {
    while (!screen_.has_line() && !has_ended_) play_more();
    return screen_.take_line();
  }

 private:
  static Terminal& self(void* user) { return *static_cast<Terminal*>(user); }

  // An error leaves libvterm in the middle of a sequence, but nothing is played after one.
  static VTermStateCallbacks make_callbacks() {
    VTermStateCallbacks on{};
    on.putglyph = [](VTermGlyphInfo* glyph, VTermPos at, void* user) {
      std::string text;
      for (std::size_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && glyph->chars[i] != 0; ++i)
        text += to_utf8(glyph->chars[i]);
      if (text == " " && self(user).is_lit()) text = "█";
      self(user).screen_.put({at.col, at.row}, text, glyph->width, self(user).colour());
      return 1;
    };
    on.movecursor = [](VTermPos to, VTermPos from, int /*visible*/, void* user) {
      self(user).screen_.move({from.col, from.row}, {to.col, to.row});
      return 1;
    };
    on.scrollrect = [](VTermRect box, int down, int right, void* user) {
      self(user).screen_.scroll({box.start_col, box.start_row, box.end_col, box.end_row},
                                {right, down});
      return 1;
    };
    on.erase = [](VTermRect box, int /*selective*/, void* user) {
      // curses paints a run of spaces by erasing it.
      const bool paints =
          self(user).is_lit() && box.end_col < Screen::kColumns && box.end_row == box.start_row + 1;
      for (int x = box.start_col; paints && x < box.end_col; ++x)
        self(user).screen_.put({x, box.start_row}, "█", 1, self(user).colour());
      if (!paints)
        self(user).screen_.erase({box.start_col, box.start_row, box.end_col, box.end_row});
      return 1;
    };
    on.settermprop = [](VTermProp property, VTermValue* /*value*/, void* user) {
      if (property == VTERM_PROP_ALTSCREEN)
        self(user).screen_.erase({0, 0, Screen::kColumns, Screen::kRows});
      return 1;
    };
    return on;
  }

  [[nodiscard]] VTermValue pen(VTermAttr attribute) const {
    VTermValue value{};
    vterm_state_get_penattr(state_, attribute, &value);
    return value;
  }

  [[nodiscard]] std::uint32_t colour_of(VTermAttr attribute) const {
    VTermColor colour = pen(attribute).color;
    vterm_state_convert_color_to_rgb(state_, &colour);
    return (colour.rgb.red * 256U + colour.rgb.green) * 256U + colour.rgb.blue;
  }

  [[nodiscard]] bool is_lit() const {
    return colour_of(pen(VTERM_ATTR_REVERSE).boolean != 0 ? VTERM_ATTR_FOREGROUND
                                                          : VTERM_ATTR_BACKGROUND) != 0;
  }

  [[nodiscard]] std::uint32_t colour() const {
    return colour_of(VTERM_ATTR_FOREGROUND) + 31 * colour_of(VTERM_ATTR_BACKGROUND);
  }

  void write(std::string_view bytes) {
    vterm_input_write(vterm_.get(), bytes.data(), bytes.size());
  }

  /// libvterm does not check that a sequence fits its buffers.
  void follow_sequence(char c) {
    constexpr int kMostNumbers = 15;
    constexpr int kMostDigits = 6;
    if (c == kEscape) {
      sequence_ = {true, false, 0, 0};
    } else if (sequence_.has_numbers && c < '@') {
      sequence_.digits = c == ';' || c == ':' ? 0 : sequence_.digits + (is_digit(c) ? 1 : 0);
      sequence_.numbers += c == ';' || c == ':' ? 1 : 0;
      if (sequence_.numbers > kMostNumbers || sequence_.digits > kMostDigits)
        throw Error("this escape sequence is too long for a terminal; remove it", file_.place());
    } else if (sequence_.is_open && c >= '0') {
      // curses sets a scrolling region first, and from then on sends its own carriage returns.
      has_raw_feeds_ = has_raw_feeds_ || (c == 'r' && sequence_.numbers == 1);
      const bool opens = c == '[' && !sequence_.has_numbers;
      sequence_ = {opens, opens, 0, 0};
    }
  }

  /// A long line is played in pieces, since it may hold any number of frames.
  void play_more() {
    constexpr std::size_t kPiece = 1024;
    if (rest_.empty()) {
      const auto line = file_.next();
      has_ended_ = !line;
      if (has_ended_) return screen_.finish();
      rest_ = line_ = plain_spelling(*line);
    }
    std::string piece;
    while (!rest_.empty() && (piece.size() < kPiece || first_character(rest_).size > 1) &&
           piece.size() < 4 * kPiece) {
      const Character character = first_character(rest_);
      if (character.size == 1) follow_sequence(rest_[0]);
      if (character.code == '\f') piece += "\033[2J\033[H";
      if (character.code != '\f' && (character.code < 0x7F || character.code >= 0xA0))
        piece += rest_.substr(0, character.size);
      rest_.remove_prefix(character.size);
    }
    stop_point(8 * piece.size());
    write(piece);
    if (!rest_.empty()) return;
    const bool has_return = file_.is_after_return();
    const bool has_feed = !has_return || file_.peek(1) == "\n";
    if (has_feed) screen_.expect_line_feed();
    write(!has_feed ? "\r" : has_return || !has_raw_feeds_ ? "\r\n" : "\n");
  }

  struct Sequence {
    bool is_open = false;
    bool has_numbers = false;
    int numbers = 0;
    int digits = 0;
  };

  LineReader& file_;
  Screen screen_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> vterm_;
  VTermState* state_ = nullptr;
  std::string line_;
  std::string_view rest_;
  Sequence sequence_;
  bool has_raw_feeds_ = false;
  bool has_ended_ = false;
};

bool opens_for_terminal(LineReader& file) {
  constexpr std::uint64_t kEnoughBytes = std::uint64_t{256} * 1024;
  file.hold();
  auto line = file.next();
  while (line && !is_for_terminal(*line) && file.line_number() < Screen::kRows / 2 &&
         file.bytes_read() < kEnoughBytes)
    line = file.next();
  const bool has_escape = line && is_for_terminal(*line);
  file.rewind();
  return has_escape;
}

}  // namespace

std::function<std::optional<ShownLine>()> shown_lines(LineReader& file) {
  std::shared_ptr<Terminal> terminal;
  if (opens_for_terminal(file)) terminal = std::make_shared<Terminal>(file, 0);
  return [&file, terminal]() mutable -> std::optional<ShownLine> {
    if (!terminal) {
      const auto bytes = file.next();
      if (!bytes) return std::nullopt;
      if (!is_for_terminal(*bytes)) {
        ShownLine line{plain_spelling(*bytes), file.line_number()};
        line.is_verbatim = line.text.size() >= bytes->size();  // Latin-1 only grows
        return line;
      }
      file.unread();
      terminal = std::make_shared<Terminal>(file, Screen::kRows / 2);
    }
    return terminal->next();
  };
}

}  // namespace life
