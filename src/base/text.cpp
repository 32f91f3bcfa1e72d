#include "base/text.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <bit>

#include "base/encoding_guesses.hpp"
#include "base/formatted.hpp"

namespace life {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

/// Swapping two neighbouring letters counts as one slip.
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<std::vector<std::size_t>> slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      slips[i][j] = i == 0 || j == 0
                        ? i + j
                        : std::min({slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1),
                                    slips[i - 1][j] + 1, slips[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

}  // namespace

Character first_non_ascii_character(std::string_view text) noexcept {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::string_view start = text.substr(0, static_cast<std::size_t>(std::countl_one(lead)));
  const char* next = start.data();
  if (utf8::find_invalid(next, next + start.size()) == next)
    return encoding_guesses::stray_byte(lead);
  const char32_t code = utf8::unchecked::next(next);
  return {code, static_cast<std::size_t>(next - start.data())};
}

std::size_t count_characters(std::string_view text) noexcept {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size);
  return count;
}

std::string to_utf8(char32_t code) {
  std::string bytes;
  utf8::unchecked::append(code, std::back_inserter(bytes));
  return bytes;
}

bool is_printable(char32_t code) noexcept {
  const auto between = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
  return code >= 0x20 && !between(0x7F, 0x9F) && !between(0x200B, 0x200F) &&
         !between(0x2028, 0x202E) && !between(0x2060, 0x2069) && code != 0xFEFF &&
         !between(0xFFFE, 0xFFFF);
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    const std::string_view piece = bytes.substr(0, character.size);
    if (character.is_utf8 && is_printable(character.code)) {
      text += piece;
    } else {
      for (const char byte : piece)
        text += formatted("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    bytes.remove_prefix(character.size);
  }
  return text;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::size_t end = 0;
  while (end < std::min(text.size(), kLongest)) end += first_character(text.substr(end)).size;
  return formatted("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

std::string quote_first(std::string_view text) {
  return text.empty() ? "the end" : quote(text.substr(0, first_character(text).size));
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string_view trim_right(std::string_view text) noexcept {
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(kNoBreakSpace))) {
    text.remove_suffix(is_blank(text.back()) ? 1 : kNoBreakSpace.size());
  }
  return text;
}

std::string_view trim(std::string_view text) noexcept {
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(kNoBreakSpace))) {
    text.remove_prefix(is_blank(text.front()) ? 1 : kNoBreakSpace.size());
  }
  return trim_right(text);
}

std::string_view take_word(std::string_view& text) noexcept {
  text = trim(text);
  std::size_t size = 0;
  while (size < text.size() && !is_blank(text[size])) ++size;
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

bool take_prefix(std::string_view& text, std::string_view prefix) noexcept {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_any(std::string_view& text, std::string_view characters) noexcept {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

std::vector<std::string_view> split(std::string_view text, char separator, std::size_t most) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator);
       end != std::string_view::npos && parts.size() + 1 < most; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string take_key(std::string_view& text) {
  constexpr std::size_t kLongestKey = 32;
  const std::string_view start = text.substr(0, kLongestKey);
  const std::string_view key(start.begin(), std::ranges::find_if_not(start, [](char c) {
                               return is_letter(c) || c == '_';
                             }));
  std::string_view rest = trim(text.substr(key.size()));
  if (key.empty() || !take_prefix(rest, "=")) return {};
  text = trim(rest);
  return to_lower(key);
}

bool has_word(std::string_view words, std::string_view word) noexcept {
  if (word.empty() || contains(word, ' ')) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::string one_of(std::span<const std::string_view> choices) {
  if (choices.size() < 2) return join(choices, "");
  return formatted("{} or {}", join(choices.first(choices.size() - 1), ", "), choices.back());
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
  return formatted("{}", fmt::join(parts, separator));
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t kLongestName = 64;
  if (word.empty() || word.size() > kLongestName) return {};
  std::string_view best;
  std::size_t best_distance = std::min<std::size_t>(word.size() / 2, 3) + 1;
  for (const std::string_view candidate : candidates) {
    std::size_t distance = edit_distance(to_lower(word), to_lower(candidate));
    if (word.size() >= 3 && contains(candidate, word)) {
      distance = std::min<std::size_t>(distance, 1);
    }
    if (distance < best_distance) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string plural(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace life
