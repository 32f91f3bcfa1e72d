#include "formats/drawing/terminal_text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/graphemes.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"

namespace life {
namespace {

constexpr char kEscape = '\033';

class Screen {
 public:
  Screen(std::uint64_t number, DrawnLines& lines) : lines_(lines), line_{"", number} {
    line_.is_styled = true;
  }

  void show(std::string_view text) {
    while (!text.empty()) {
      stop_point();
      const char c = text[0];
      text.remove_prefix(1);
      if (c == kEscape) {
        obey_sequence(text);
      } else if (c == '\f') {
        move_cursor(true);
      } else {
        put(c);
      }
    }
    if (line_.text.empty() && line_.starts_frame) line_.kind = DrawnLine::Kind::border;
    lines_.push_back(std::move(line_));
  }

 private:
  void put(char c) {
    const bool is_lit = c == ' ' && has_background_;
    line_.text += is_lit ? std::string_view("█") : std::string_view(&c, 1);
    if (c == ' ' && !is_lit) return;
    line_.is_multicoloured = line_.is_multicoloured || first_colour_.value_or(colour_) != colour_;
    if (!first_colour_) first_colour_ = colour_;
  }

  void move_cursor(bool starts_frame) {
    if (!line_.text.empty()) {
      lines_.push_back(line_);
      line_.text.clear();
      line_.starts_frame = false;
    }
    line_.starts_frame = line_.starts_frame || starts_frame;
  }

  void obey_sequence(std::string_view& text) {
    const auto drop = [&text](std::size_t size) {
      text.remove_prefix(std::min(size, text.size()));
    };
    if (take_prefix(text, "]")) {  // a window's title
      drop(text.find_first_of("\a\033"));
      take_prefix(text, "\a");
    } else if (take_prefix(text, "[")) {
      const std::string_view parameters =
          text.substr(0, text.find_first_not_of("0123456789;:?<=> "));
      drop(parameters.size());
      if (!text.empty()) obey_command(text[0], parameters);
      drop(1);
    } else {
      if (text.starts_with('c')) move_cursor(true);
      drop(text.starts_with('(') ? 2 : 1);
    }
  }

  void obey_command(char command, std::string_view parameters) {
    if (command == 'H' || command == 'f') {
      const std::string_view row = parameters.substr(0, parameters.find(';'));
      move_cursor(row.empty() || row == "0" || row == "1");
    } else if (command == 'A' || command == 'F' ||
               (command == 'J' && (parameters == "2" || parameters == "3"))) {
      move_cursor(true);
    } else if (command == 'm') {
      set_colour(parameters);
    }
  }

  void set_colour(std::string_view parameters) {
    colour_ = parameters == "0" ? "" : parameters;
    const auto codes = split(parameters, ';', 16);
    for (std::size_t i = 0; i < codes.size(); ++i) {
      const std::string_view code = codes[i];
      if (code == "38" || code == "48") {
        const std::size_t end =
            std::min(i + (i + 1 < codes.size() && codes[i + 1] == "2" ? 5 : 3), codes.size());
        const bool is_black =
            std::all_of(codes.begin() + static_cast<std::ptrdiff_t>(std::min(i + 2, end)),
                        codes.begin() + static_cast<std::ptrdiff_t>(end),
                        [](std::string_view part) { return part == "0" || part == "16"; });
        if (code == "48") has_background_ = !is_black;
        i = end - 1;
      } else if (code.empty() || has_word("0 00 27 40 49", code)) {
        has_background_ = false;
      } else if (has_word("7 41 42 43 44 45 46 47 100 101 102 103 104 105 106 107", code)) {
        has_background_ = true;
      }
    }
  }

  DrawnLines& lines_;
  DrawnLine line_;
  bool has_background_ = false;
  std::string_view colour_;
  std::optional<std::string_view> first_colour_;
};

}  // namespace

void add_shown_lines(std::string_view bytes, std::uint64_t number, DrawnLines& lines) {
  std::string text = plain_spelling(bytes);
  if (text.find(kEscape) != std::string::npos || text.find('\f') != std::string::npos)
    return Screen(number, lines).show(text);
  DrawnLine& line = lines.emplace_back(DrawnLine{std::move(text), number});
  if (line.text.size() == bytes.size()) return;
  line.original = bytes;
  line.is_styled = line.text.size() < bytes.size();  // it had selectors; Latin-1 only grows
}

std::string without_escapes(std::string_view bytes) {
  DrawnLines lines;
  add_shown_lines(bytes, 0, lines);
  std::string text;
  for (const DrawnLine& line : lines) text += line.text;
  return text;
}

}  // namespace life
