#include "io/escapes.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace life {

std::string json_string(std::string_view bytes) {
  std::string text = "\"";
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (!character.is_utf8) {
      text += "\\ufffd";
    } else if (character.code == '\n') {
      text += "\\n";
    } else if (!is_printable(character.code)) {
      text += formatted("\\u{:04x}", static_cast<std::uint32_t>(character.code));
    } else {
      if (character.code == '"' || character.code == '\\') text += '\\';
      text += bytes.substr(0, character.size);
    }
    bytes.remove_prefix(character.size);
  }
  return text + '"';
}

std::string json_integer(const Integer& value) {
  constexpr unsigned kExactBits = 53;
  return bit_length(value) <= kExactBits ? value.get_str() : '"' + value.get_str() + '"';
}

std::string json_box(const Box& box) {
  return formatted("[{},{},{},{}]", json_integer(box.x), json_integer(box.y),
                   json_integer(box.width), json_integer(box.height));
}

std::string xml_text(std::string_view bytes) {
  std::string text;
  for (const std::string_view line : split(bytes, '\n', bytes.size() + 1)) {
    if (line.data() != bytes.data()) text += "&#10;";
    for (const char c : printable(line)) {
      switch (c) {
        case '&': text += "&amp;"; break;
        case '<': text += "&lt;"; break;
        case '>': text += "&gt;"; break;
        case '"': text += "&quot;"; break;
        default: text += c;
      }
    }
  }
  return text;
}

std::string csv_text(std::string_view bytes) {
  std::string text = printable(bytes);
  const std::string_view start = trim(text).substr(0, 1);
  if (!start.empty() && std::string_view("=+-@").find(start) != std::string_view::npos)
    text.insert(0, 1, '\'');
  return csv_field(text);
}

std::string csv_field(const std::string& text) {
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace life
