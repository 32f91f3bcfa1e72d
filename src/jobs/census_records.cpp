#include "jobs/census_records.hpp"

#include "base/numbers.hpp"
#include "formats/json/json_tree.hpp"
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
          "this is not a census record of schema 1; merge the output of 'life census "
          "<<format=json>>'",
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

void print_census(const Census& census, Format format, Host& host) {
  if (format == Format::json) return host.write(to_json_lines(census));
  // The code goes last in a table, since a rare one can be very long.
  const bool as_text = format == Format::text;
  RecordTable table([&host](std::string_view bytes) { host.write(bytes); }, format,
                    as_text ? std::vector<std::string_view>{"count", "seed", "name", "apgcode"}
                            : std::vector<std::string_view>{"apgcode", "name", "count", "seed"});
  for (const Census::Entry& entry : census.entries()) {
    const Field code = Field::of(entry.apgcode);
    const Field name = Field::of(entry.name);
    const Field count = Field::of(entry.count);
    const Field seed = !entry.symmetry.empty() ? Field::of(entry.seed_text)
                       : entry.seed            ? Field::of(Integer(*entry.seed))
                                               : Field{};
    table.add(as_text ? std::vector{count, seed, name, code}
                      : std::vector{code, name, count, seed});
  }
  table.finish(true);
}

std::vector<std::string_view> census_columns(bool lists) {
  if (lists) return {"input", "generation", "x", "y", "name", "apgcode"};
  return {"input", "count", "name", "apgcode"};
}

void add_census_records(const CensusResult& result, bool lists, RecordTable& table) {
  const Field input = Field::of(result.input);
  std::map<std::string, Field> names;
  for (const Census::Entry& entry : result.census.entries()) {
    const Field& name = names[entry.apgcode] = Field::of(entry.name);
    if (!lists) table.add({input, Field::of(entry.count), name, Field::of(entry.apgcode)});
  }
  for (const auto& [apgcode, position, generation] : result.objects)
    table.add({input, Field::of(generation), position ? Field::of(position->x) : Field{},
               position ? Field::of(position->y) : Field{}, names[apgcode], Field::of(apgcode)});
}

}  // namespace life
