#include "io/escapes.hpp"

#include "base/text.hpp"

namespace life {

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
  if (has_any(start, "=+-@")) text.insert(0, 1, '\'');
  return csv_field(text);
}

std::string csv_field(const std::string& text) {
  if (!has_any(text, ",;\"")) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace life
