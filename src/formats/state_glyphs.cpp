#include "formats/state_glyphs.hpp"

#include <charconv>

#include "base/text.hpp"
#include "life/error.hpp"
#include "pattern/state_rows.hpp"

namespace life {

StateGlyphs::StateGlyphs(unsigned states, std::string dead)
    : states_(states), dead_(std::move(dead)) {
  const std::string_view taken =
      is_hexadecimal() ? "123456789abcdefABCDEF"
                       : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWX").substr(0, states - 1);
  if (dead_.find_first_of(taken) != std::string::npos)
    throw Error(formatted("with {} states, the dead glyph {} could be a state; choose another",
                          states, quote(dead_)));
}

std::string StateGlyphs::glyph(unsigned state) const {
  if (is_hexadecimal()) return state == 0 ? dead_ + dead_ : formatted("{:02x}", state);
  return state == 0 ? dead_ : std::string(1, static_cast<char>('A' + state - 1));
}

void StateGlyphs::paint(const Pattern& cells, const Box& box, std::string_view before_row,
                        std::string_view after_row, std::string_view between_rows,
                        TextOut& out) const {
  std::vector<std::string> glyphs(states_);
  for (unsigned state = 0; state < states_; ++state) glyphs[state] = glyph(state);
  const StateRows rows(cells, box.corner());
  std::vector<std::uint8_t> row(box.width.get_ui());
  for (std::int64_t y = 0, height = box.height.get_si(); y < height; ++y) {
    if (y > 0) out.put(between_rows);
    out.put(before_row);
    rows.copy_row(y, 0, row);
    for (const std::uint8_t state : row) out.put(glyphs[state]);
    out.put(after_row);
  }
}

bool StateGlyphs::take_dead(std::string_view& text) const {
  // The last is the middle dot as Latin-1 has it.
  return take_prefix(text, dead_) || take_prefix(text, ".") || take_prefix(text, "·") ||
         take_prefix(text, "_") || take_prefix(text, "\xB7");
}

std::string_view StateGlyphs::read(std::string_view text, std::vector<std::uint8_t>& cells) const {
  while (!text.empty()) {
    std::string_view rest = text;
    unsigned state = states_;
    if (take_dead(rest) && (!is_hexadecimal() || take_dead(rest))) {
      state = 0;
    } else if (is_hexadecimal()) {
      if (text.size() < 2 ||
          std::from_chars(text.data(), text.data() + 2, state, 16).ptr != text.data() + 2)
        break;
      rest = text.substr(2);
    } else {
      if (is_digit(text[0])) state = static_cast<unsigned>(text[0] - '0');
      if (text[0] >= 'A' && text[0] <= 'X') state = static_cast<unsigned>(text[0] - 'A') + 1;
      if (text[0] == '*') state = 1;
      rest = text.substr(1);
    }
    if (state >= states_) break;
    cells.push_back(static_cast<std::uint8_t>(state));
    text = rest;
  }
  return text;
}

std::string StateGlyphs::fault_at(std::string_view rest) const {
  return formatted("{} is not a cell in a rule of {} states; use {} for dead, and {} to {}",
                   is_hexadecimal() && rest.size() > 1 &&
                           first_character(rest.substr(1)).size == 1 &&
                           first_character(rest).size == 1
                       ? quote(rest.substr(0, 2))
                       : quote_first(rest),
                   states_, glyph(0), glyph(1), glyph(states_ - 1));
}

}  // namespace life
