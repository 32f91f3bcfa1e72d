#include "io/json.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {

Json::Json(std::string_view bytes) : text_("\"") {
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (!character.is_utf8) {
      text_ += "\\ufffd";
    } else if (character.code == '\n') {
      text_ += "\\n";
    } else if (!is_printable(character.code)) {
      text_ += formatted("\\u{:04x}", static_cast<std::uint32_t>(character.code));
    } else {
      if (character.code == '"' || character.code == '\\') text_ += '\\';
      text_ += bytes.substr(0, character.size);
    }
    bytes.remove_prefix(character.size);
  }
  text_ += '"';
}

Json::Json(const Integer& number) {
  constexpr unsigned kExactBits = 53;
  text_ = bit_length(number) <= kExactBits ? std::to_string(number.get_si())
                                           : '"' + number.get_str() + '"';
}

Json Json::object(std::initializer_list<Member> members) {
  Json result;
  result.text_ = "{}";
  for (const auto& [key, value] : members) result.add(key, value);
  return result;
}

Json Json::record(std::initializer_list<Member> members) {
  Json result = object({{"schema", 1}});
  for (const auto& [key, value] : members) result.add(key, value);
  return result;
}

Json& Json::add(std::string_view key, const Json& value) {
  append(Json(key).text_ + ':' + value.text_);
  return *this;
}

void Json::append(std::string_view item) {
  const char close = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_ += item;
  text_ += close;
}

}  // namespace life
