// Telling JSON from the arrays that other languages print.
#include "base/graphemes.hpp"
#include "base/text.hpp"
#include "formats/json/json_reader.hpp"

namespace life {

Evidence detect_json(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return Evidence::none;
  const std::string_view rest = trim(line.substr(1));
  const bool is_object = line[0] == '{' ? rest.empty() || rest[0] == '"' || rest[0] == '}'
                                        : rest.starts_with("{\"") || rest == "{";
  return is_object ? Evidence::opens_file : Evidence::none;
}

Evidence recognise_json(Opening lines) {
  if (lines.empty() || !lines[0].starts_with('[')) return Evidence::none;
  const std::string_view second = trim(std::string_view(lines[0]).substr(1));
  if (!second.empty() && std::string_view("\"[]{").find(second[0]) == std::string_view::npos)
    return Evidence::none;
  for (const std::string& line : lines) {
    if (line.find('{') != std::string::npos) break;
    // A caption, or something that only Python or numpy would print, outside any string.
    bool in_string = false;
    char last = ',';
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      in_string = in_string != (c == '"');
      if (in_string || is_blank(c)) continue;
      const bool lacks_comma = i > 0 && is_blank(line[i - 1]) &&
                               std::string_view(",[").find(last) == std::string_view::npos &&
                               c != ']' && c != ',' && last != ']';
      const bool is_foreign =
          std::string_view("0123456789[],.+-\"truefalsnE").find(c) == std::string_view::npos ||
          (last == '.' && !is_digit(c)) || (c == '-' && last == '-');
      if (lacks_comma || is_foreign) return Evidence::none;
      last = c;
    }
  }
  // Python prints a row a line in the same way.
  const bool is_row = second.starts_with('"') && lines.size() > 1 && lines[0].ends_with(']') &&
                      second.find('"', 1) <= 4;
  return is_row && graphemes_of(second.substr(1, second.find('"', 1) - 1)).size() == 1
             ? Evidence::none
             : Evidence::opens_file;
}

bool opens_with_json_object(LineReader& lines) {
  lines.hold();
  auto line = lines.next_filled();
  if (line == "[") line = lines.next_filled();
  const bool is_object = line && line != "{}" && detect_json(*line) != Evidence::none;
  lines.rewind();
  return is_object;
}

}  // namespace life
