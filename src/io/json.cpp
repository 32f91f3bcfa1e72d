#include "io/json.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {

Json::Json(std::string_view bytes) : text_("\"") {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  const auto plain =
      static_cast<std::size_t>(std::ranges::find_if_not(bytes, is_plain) - bytes.begin());
  text_ += bytes.substr(0, plain);
  for (bytes.remove_prefix(plain); !bytes.empty();) {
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

Json Json::decimal(double number) {
  Json json;
  json.text_ = formatted("{:.6g}", number);
  return json;
}

Json Json::share(double number) {
  Json json;
  json.text_ = format_share(number);
  return json;
}

Json Json::array(std::initializer_list<Json> items) {
  Json result;
  result.text_ = "[]";
  for (const Json& item : items) result.append({item.text_});
  return result;
}

Json Json::object(std::initializer_list<Member> members, std::string_view first) {
  constexpr std::size_t kUsualSize = 256;
  Json result;
  result.text_.reserve(kUsualSize);
  result.text_ = first;
  for (const auto& [key, value] : members) result.add(key, value);
  return result;
}

Json Json::record(std::initializer_list<Member> members) {
  return object(members, R"({"schema":1})");
}

Json& Json::add(std::string_view key, const Json& value) {
  append({"\"", key, "\":", value.text_});
  return *this;
}

void Json::append(std::initializer_list<std::string_view> item) {
  const char close = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  for (const std::string_view part : item) text_ += part;
  text_ += close;
}

}  // namespace life
