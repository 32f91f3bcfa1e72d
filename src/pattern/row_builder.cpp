#include "pattern/row_builder.hpp"

#include <cstring>

namespace life {

std::string_view RowBuilder::add_glyphs(std::string_view text, std::string_view live,
                                        std::string_view dead) {
  const auto first_word = [](std::string_view bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), std::min(bytes.size(), sizeof word));
    return word;
  };
  // One glyph may be the start of the other, and then the longer wins.
  const bool live_wins = live.size() > dead.size();
  if (!live.empty() && !dead.empty() && std::max(live.size(), dead.size()) <= 8 &&
      !live.starts_with(dead) && !dead.starts_with(live)) {
    // Cells come in no order that a branch could predict, so masks do the choosing.
    const std::uint64_t live_word = first_word(live);
    const std::uint64_t dead_word = first_word(dead);
    const std::uint64_t live_mask = low_bits(8 * std::ssize(live));
    const std::uint64_t dead_mask = low_bits(8 * std::ssize(dead));
    const std::size_t longer_by = live.size() - dead.size();  // modulo 2^64
    for (std::uint64_t word = 0; text.size() >= sizeof word;) {
      std::memcpy(&word, text.data(), sizeof word);
      const std::size_t is_live = (word & live_mask) == live_word ? 1 : 0;
      if ((is_live | ((word & dead_mask) == dead_word ? 1U : 0U)) == 0) return text;
      add(is_live != 0);
      text.remove_prefix(dead.size() + (longer_by & -is_live));
    }
  }
  for (;;) {
    const bool is_dead = !dead.empty() && text.starts_with(dead);
    const bool is_live = !live.empty() && text.starts_with(live) && (live_wins || !is_dead);
    if (!is_live && !is_dead) return text;
    add(is_live);
    text.remove_prefix(is_live ? live.size() : dead.size());
  }
}

}  // namespace life
