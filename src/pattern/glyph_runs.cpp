#include "pattern/glyph_runs.hpp"
#include "pattern/bit_rows.hpp"

#include <array>
#include <cstring>

namespace life {

std::string_view take_glyphs(std::string_view text, std::string_view live, std::string_view dead,
                             std::vector<std::uint8_t>& states) {
  constexpr std::size_t kWord = sizeof(std::uint64_t);
  if (text.size() < kWord || std::max(live.size(), dead.size()) > kWord) return text;
  if (live.empty()) live = "\n";  // which no line holds
  if (dead.empty()) dead = "\r";
  if (live.starts_with(dead) || dead.starts_with(live)) return text;
  const auto first_word = [](std::string_view bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), bytes.size());
    return word;
  };
  // Cells come in no order that a branch could predict, so masks do the choosing.
  const std::uint64_t live_word = first_word(live);
  const std::uint64_t dead_word = first_word(dead);
  const std::uint64_t live_mask = low_bits(8 * std::ssize(live));
  const std::uint64_t dead_mask = low_bits(8 * std::ssize(dead));
  const std::size_t longer_by = live.size() - dead.size();  // modulo 2^64
  std::array<std::uint8_t, 256> block;
  for (std::size_t count = block.size(); count == block.size();) {
    for (count = 0; count < block.size() && text.size() >= kWord; ++count) {
      const std::uint64_t word = first_word({text.data(), kWord});
      const std::size_t is_live = (word & live_mask) == live_word ? 1 : 0;
      if ((is_live | ((word & dead_mask) == dead_word ? 1U : 0U)) == 0) break;
      block[count] = static_cast<std::uint8_t>(is_live);
      text.remove_prefix(dead.size() + (longer_by & -is_live));
    }
    states.insert(states.end(), block.begin(), block.begin() + count);
  }
  return text;
}

}  // namespace life
