#include "base/graphemes.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include "base/stop.hpp"
#include "base/text.hpp"

namespace life {

std::string_view first_grapheme(std::string_view text) noexcept {
  constexpr unsigned char kFirstCombiningLead = 0xCC;
  Character last = first_character(text);
  std::size_t size = last.size;
  for (utf8proc_int32_t state = 0;
       size < text.size() && static_cast<unsigned char>(text[size]) >= kFirstCombiningLead;
       size += last.size) {
    const Character next = first_character(text.substr(size));
    if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(last.code),
                                         static_cast<utf8proc_int32_t>(next.code), &state))
      break;
    last = next;
  }
  return text.substr(0, size);
}

std::vector<std::string_view> graphemes_of(std::string_view text) {
  std::vector<std::string_view> graphemes;
  while (!text.empty()) text.remove_prefix(graphemes.emplace_back(first_grapheme(text)).size());
  return graphemes;
}

std::size_t columns_of(std::string_view grapheme) noexcept {
  const auto code = static_cast<utf8proc_int32_t>(first_character(grapheme).code);
  return grapheme.size() > 2 && utf8proc_charwidth(code) > 1 ? 2 : 1;
}

bool is_any_letter(char32_t code) noexcept {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

bool is_one_visible_character(std::string_view text) noexcept {
  constexpr char32_t kSoftHyphen = 0xAD;
  if (text.empty() || first_grapheme(text) != text) return false;
  const auto [code, size, is_utf8] = first_character(text);
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return is_utf8 && is_printable(code) && code != kSoftHyphen && category != UTF8PROC_CATEGORY_ZS &&
         category != UTF8PROC_CATEGORY_MN;
}

std::string plain_spelling(std::string_view bytes) {
  constexpr char32_t kTextStyle = 0xFE0E;
  constexpr char32_t kEmojiStyle = 0xFE0F;
  if (!contains(bytes, "\xEF\xB8") && utf8::is_valid(bytes.begin(), bytes.end()))
    return std::string(bytes);
  std::string text;
  while (!bytes.empty()) {
    stop_point();
    const Character character = first_character(bytes);
    if (character.code != kTextStyle && character.code != kEmojiStyle)
      text += to_utf8(character.code);
    bytes.remove_prefix(character.size);
  }
  return text;
}

}  // namespace life
