#include "jobs/census_records.hpp"

#include "base/numbers.hpp"
#include "formats/json/json_stream.hpp"
#include "io/json.hpp"

namespace life {

std::string to_json_lines(const Census& census) {
  std::string text;
  for (const Census::Entry& entry : census.entries()) {
    Json record = Json::record({{"apgcode", entry.apgcode},
                                {"name", Json::unless_empty(entry.name)},
                                {"count", entry.count}});
    if (entry.seed) record.add("seed", *entry.seed);
    if (!entry.symmetry.empty())
      record.add("seed", entry.seed_text).add("symmetry", entry.symmetry);
    text += record.line();
  }
  return text;
}

Census read_census(LineReader lines) {
  const auto as_text = [](std::string_view text) { return std::string(text); };
  Census census;
  JsonStream values(lines);
  while (const auto value = values.next([](std::string_view) {})) {
    const auto apgcode = value->get("apgcode", as_text);
    const auto count = value->get("count", parse_natural);
    if (value->get("schema", parse_natural) != 1 || !apgcode || !count) {
      throw Error(
          "this is not a census record of schema 1; merge the output of 'life census -f json'",
          value->place);
    }
    Census::Entry entry{*apgcode, value->get("name", as_text).value_or(""), *count, {}};
    entry.symmetry = value->get("symmetry", as_text).value_or("");
    if (entry.symmetry.empty()) {
      entry.seed = value->get("seed", parse_seed);
    } else {
      entry.seed_text = value->get("seed", as_text).value_or("");
    }
    census.add(entry);
    lines.start_pattern();
  }
  return census;
}

Census read_census(std::string_view bytes, const std::string& name) {
  return read_census(LineReader(open_bytes(std::string(bytes)), name));
}

}  // namespace life
