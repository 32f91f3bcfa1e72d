#include "apps/life/census_records.hpp"

#include "base/numbers.hpp"
#include "formats/json/json_values.hpp"
#include "io/escapes.hpp"

namespace life::cli {

std::string to_json_lines(const Census& census) {
  std::string text;
  for (const Census::Entry& entry : census.entries()) {
    text += formatted(
        R"({{"schema":1,"apgcode":{},"name":{},"count":{}{}}})"
        "\n",
        json_string(entry.apgcode), entry.name.empty() ? "null" : json_string(entry.name),
        json_integer(entry.count), entry.seed ? R"(,"seed":)" + json_integer(*entry.seed) : "");
  }
  return text;
}

Census read_census(LineReader lines) {
  const auto as_text = [](std::string_view text) { return std::string(text); };
  Census census;
  JsonValues values;
  while (const auto value = values.next(lines, [](std::string_view) {})) {
    const auto apgcode = value->get("apgcode", as_text);
    const auto count = value->get("count", parse_natural);
    if (value->get("schema", parse_natural) != 1 || !apgcode || !count) {
      throw Error(
          "this is not a census record of schema 1; merge the output of 'life census -f json'",
          value->place);
    }
    census.add(Census::Entry{*apgcode, value->get("name", as_text).value_or(""), *count,
                             value->get("seed", parse_seed)});
    lines.start_pattern();
  }
  return census;
}

Census read_census(std::string_view bytes, const std::string& name) {
  return read_census(LineReader(open_bytes(std::string(bytes)), name));
}

}  // namespace life::cli
