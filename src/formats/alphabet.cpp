#include "formats/alphabet.hpp"

#include <set>

#include "base/formatted.hpp"
#include "base/graphemes.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "pattern/glyph_runs.hpp"
#include "pattern/states.hpp"

namespace life {

Alphabet::Alphabet(const Glyphs& glyphs) {
  // Beside a visible glyph, a space only separates the cells.
  add(glyphs.has_blank() ? glyphs.live : plain_word(glyphs.live), 1);
  add(glyphs.has_blank() ? glyphs.dead : plain_word(glyphs.dead), 0);
  if (glyphs.dead == " ") add("\u00A0", 0);
}

Alphabet Alphabet::for_states(unsigned states, const std::string& dead) {
  const std::vector<std::string> glyphs = state_glyphs(states, {"", dead});
  const std::size_t width = glyphs[1].size();
  Alphabet alphabet;
  alphabet.has_numbers_ = true;
  for (unsigned state = 0; state < states; ++state) {
    alphabet.add(glyphs[state], state);
    if (width > 1 || state < 10) alphabet.add(formatted("{:0{}X}", state, width), state);
  }
  if (width == 1) alphabet.add("*", 1);
  for (const std::string usual : {".", "·", "_", "-"}) {
    if (dead != " ") alphabet.add(width == 1 ? usual : usual + usual, 0);
  }
  return alphabet;
}

Alphabet Alphabet::parse(std::string_view text) {
  const std::string plain = plain_spelling(text);
  const std::vector<std::string_view> glyphs =
      !contains(plain, ',') ? graphemes_of(plain) : split(plain, ',', plain.size());
  if (glyphs.size() <= 2 || glyphs.size() > kMostStates || has_any(plain, "\r\n") ||
      std::ranges::count(glyphs, "") > 0 ||
      std::set(glyphs.begin(), glyphs.end()).size() < glyphs.size()) {
    const Glyphs typed = Glyphs::parse(text);
    return Alphabet({plain_spelling(typed.live), plain_spelling(typed.dead)});
  }
  Alphabet alphabet;
  for (unsigned state = 1; const std::string_view glyph : glyphs)
    alphabet.add(std::string(glyph), state == glyphs.size() ? 0 : state++);
  return alphabet;
}

Alphabet& Alphabet::add(const std::string& glyph, unsigned state) {
  if (glyph.empty()) return *this;
  if (state >= by_state_.size()) by_state_.resize(state + 1);
  if (by_state_[state].empty()) by_state_[state] = glyph;
  if (state < 2) glyphs_ = {by_state_[1], by_state_[0]};
  std::uint16_t& last = last_by_byte_[static_cast<unsigned char>(glyph[0])];
  entries_.push_back({glyph, static_cast<std::uint8_t>(state), last});
  last = static_cast<std::uint16_t>(entries_.size());
  return *this;
}

Alphabet Alphabet::in_shape(std::string_view shape) const {
  const bool is_bare = shape == "#" || shape == kField;
  Alphabet shaped = is_bare ? *this : Alphabet();
  shaped.is_table_ = shape == kField;
  if (is_bare) return shaped;
  for (const Entry& entry : entries_) {
    std::string cell;
    for (const char c : shape) cell += c == '#' ? entry.glyph : std::string(1, c);
    shaped.add(cell, entry.state);
  }
  return shaped;
}

std::string Alphabet::spelt() const {
  std::vector<std::string_view> glyphs(by_state_.begin(), by_state_.end());
  std::rotate(glyphs.begin(), glyphs.begin() + 1, glyphs.end());
  return join(glyphs, graphemes_of(join(glyphs, "")).size() == glyphs.size() ? "" : ",");
}

std::size_t Alphabet::cell_width() const {
  return count_characters(glyphs_.live.empty() ? glyphs_.dead : glyphs_.live);
}

std::optional<std::uint8_t> Alphabet::take(std::string_view& text) const {
  // One glyph may be the start of another, and then the longer wins.
  const Entry* found = nullptr;
  for (std::size_t next = last_by_byte_[static_cast<unsigned char>(text[0])]; next != 0;) {
    const Entry& entry = entries_[next - 1];
    if ((found == nullptr || entry.glyph.size() > found->glyph.size()) &&
        std::ranges::mismatch(entry.glyph, text).in1 == entry.glyph.end())
      found = &entry;
    next = entry.earlier;
  }
  if (found == nullptr) return std::nullopt;
  text.remove_prefix(found->glyph.size());
  return found->state;
}

std::optional<std::uint8_t> Alphabet::state_of(std::string_view word) const {
  const std::string plain = plain_word(word);
  std::string_view rest = plain;
  if (plain.empty()) return is_table_ ? std::optional<std::uint8_t>(0) : std::nullopt;
  if (has_numbers_ && (plain.size() == 1 || is_digit(plain[0]))) {
    // Standing alone, a number is decimal, and a letter is as in RLE.
    const unsigned state =
        plain[0] >= 'A' && plain[0] <= 'X' ? static_cast<unsigned>(plain[0] - 'A' + 1)
        : plain == "."                     ? 0
                       : as_number<unsigned>(plain.size() <= 3 ? plain : "").value_or(states());
    if (state < states() || is_digit(plain[0]))
      return state < states() ? std::optional<std::uint8_t>(state) : std::nullopt;
  }
  const auto state = take(rest);
  if (state || !has_spaces()) return rest.empty() ? state : std::nullopt;
  const auto spaced =
      std::ranges::find(entries_, word, [](const Entry& entry) { return trim(entry.glyph); });
  return spaced == entries_.end() ? std::nullopt : std::optional(spaced->state);
}

void Alphabet::read_touching(std::string_view text, Row& row) const {
  stop_point(text.size() / 4);
  for (;;) {
    if (states() == 2) text = take_glyphs(text, glyphs_.live, glyphs_.dead, row.states);
    const auto state = text.empty() ? std::nullopt : take(text);
    if (!state) break;
    row.states.push_back(*state);
  }
  row.fault = text.empty() ? std::nullopt : std::optional(text);
}

void Alphabet::read_separated(std::string_view text, Row& row) const {
  for (;;) {
    stop_point();
    const std::string_view gap = take_separators(text);
    if ((text.empty() || row.states.empty()) && has_any(gap, ",;")) row.has_edge_comma = true;
    row.fault = text.empty() ? std::nullopt : std::optional(text);
    if (!row.states.empty() && gap.size() > 1 && count_delimiters(gap) > 1)
      row.problem = "the cell before this one is empty; fill it in";
    if (text.empty() || !row.problem.empty()) return;
    if (row.states.size() == 1) row.gap = count_characters(gap);

    std::string_view rest = text;
    auto state = has_numbers_ ? std::nullopt : take(rest);
    if (!state || !(rest.empty() || is_separator(first_character(rest).code)))
      state = state_of(take_until_separator(rest = text));
    if (!state) {
      // One word may be a whole row in quotes.
      const bool is_first = row.states.empty();
      read_touching({text.data(), rest.data()}, row);
      if (take_separators(rest); row.fault || (is_first && rest.empty())) return;
      take(text);
      row.fault = text;
      row.problem = "some cells of this row are separated and some are not; separate all or none";
      return;
    }
    row.states.push_back(*state);
    text = rest;
  }
}

void Alphabet::read_fields(std::string_view text, Row& row) const {
  for (bool has_more = count_delimiters(text) > 0 || !trim(text).empty(); has_more && !row.fault;) {
    stop_point();
    const std::string_view field = take_field(text);
    const auto state = state_of(field);
    if (state) row.states.push_back(*state);
    if (!state) row.fault = trim(field);
    has_more = !text.empty();
    if (has_more) text.remove_prefix(first_character(text).size);
  }
}

void Alphabet::read(std::string_view text, Row& row) const {
  row.states.clear();
  row = {std::move(row.states)};
  if (is_table_) return read_fields(text, row);
  read_touching(has_spaces() ? text : trim(text), row);
  if (!row.fault) return;
  if (!has_spaces()) {
    row.states.clear();
    return read_separated(trim(text), row);
  }
  // The spaces that end the last cell may have been trimmed, or a wall may stand one space off.
  if (row.fault->size() >= glyphs_.live.size()) return;
  const std::string padded = std::string(*row.fault) + std::string(glyphs_.dead.size(), ' ');
  std::string_view rest = padded;
  const auto state = take(rest);
  if (!state || !trim(rest).empty()) return;
  if (*state != 0 ||
      (glyphs_.live.ends_with(' ') && row.fault->size() > glyphs_.live.find_first_not_of(' ')))
    row.states.push_back(*state);
  row.fault.reset();
}

std::string Alphabet::describe_fault(const Row& row) const {
  if (!row.problem.empty() && !has_numbers_) return std::string(row.problem);
  const std::string glyph = quote(first_grapheme(row.fault.value()));
  if (has_numbers_)
    return formatted("{} is not a cell in a rule of {} states; use {} for dead, and {} to {}",
                     glyph, states(), glyphs_.dead, glyphs_.live, by_state_.back());
  const auto name = [](const std::string& own) { return own.empty() ? "nothing" : quote(own); };
  return formatted("{} is not a cell; this drawing uses {} for live and {} for dead{}", glyph,
                   name(glyphs_.live), name(glyphs_.dead),
                   is_digit(row.fault->front()) && glyphs_.live == "O"
                       ? "; for rows with counts, use <<from=dblife>>"
                   : glyphs_.live.empty() ? "; if it is one, name both with <<in_glyphs>>"
                   : trim(glyphs_.dead).empty()
                       ? "; if it is one, give <<in_glyphs>>, or a rule with more states"
                       : "");
}

}  // namespace life
