#include "jobs/census_records.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "formats/json/json_tree.hpp"
#include "formats/parse_context.hpp"
#include "io/json.hpp"

namespace life {
namespace {

/// The apgcode of no cells.
constexpr std::string_view kNothing = "xs0_0";

Field seed_field(const Census::Entry& entry) {
  return !entry.symmetry.empty() ? Field::of(entry.seed_text)
         : entry.seed            ? Field::of(Integer(*entry.seed))
                                 : Field{};
}

/// A seed means nothing without its symmetry, and a record has only one.
Field seeds_field(const Census& census, const Census::Entry& entry) {
  std::vector<Json> values;
  std::string text;
  for (const Census::Entry& seed : census.seeds_of(entry.apgcode)) {
    if (seed.symmetry != entry.symmetry) continue;
    values.push_back(seed.seed ? Json(*seed.seed) : Json(seed.seed_text));
    text += (text.empty() ? "" : " ") + seed_field(seed).text;
  }
  return values.empty() ? Field{} : Field{text, Json(values)};
}

void add_totals(const PointCensus& part, bool as_text, bool has_seeds, RecordTable& table) {
  for (const Census::Entry& entry : part.census.entries()) {
    const Field code = Field::of(entry.apgcode);
    const Field name = Field::of(entry.name);
    const Field count = Field::of(entry.count);
    const Field seed = seed_field(entry);
    std::vector record =
        as_text ? std::vector{count, seed, name, code} : std::vector{code, name, count, seed};
    if (has_seeds)
      record.insert(record.begin() + (as_text ? 2 : 4), seeds_field(part.census, entry));
    table.add(std::move(record), part.point);
  }
}

}  // namespace

std::string to_json_lines(const PointCensus& part) {
  Json head = Json::record({});
  if (!part.point.rule.empty()) head.add("rule", part.point.rule);
  if (part.point.density) head.add("density", Json::share(*part.point.density));
  std::string text;
  for (const Census::Entry& entry : part.census.entries()) {
    Json record = Json::object({{"apgcode", entry.apgcode},
                                {"name", Json::unless_empty(entry.name)},
                                {"count", entry.count}},
                               head.text());
    if (entry.seed) record.add("seed", *entry.seed);
    if (!entry.symmetry.empty())
      record.add("seed", entry.seed_text).add("symmetry", entry.symmetry);
    if (const auto seeds = seeds_field(part.census, entry).json) record.add("seeds", *seeds);
    text += record.line();
  }
  return text;
}

std::vector<PointCensus> read_census(LineReader lines) {
  const auto as_text = [](std::string_view text) { return std::string(text); };
  std::vector<PointCensus> parts;
  const auto not_a_record = [](const Place& place) {
    return Error(
        "this is not a census record of schema 1; merge the output of 'life census "
        "<<format=json>>'",
        place);
  };
  JsonStream values(lines);
  if (const std::string_view first = values.peek();
      !first.empty() && !has_any(first.substr(0, 1), "{[") && !has_comment_marker(first))
    throw not_a_record(lines.place());
  while (const auto value = values.next([](std::string_view) {})) {
    const auto apgcode = value->get("apgcode", as_text);
    const auto count = value->get("count", parse_natural);
    if (value->get("schema", parse_natural) != 1 || !apgcode || !count)
      throw not_a_record(value->place);
    Census::Entry entry{*apgcode, value->get("name", as_text).value_or(""), *count, {}};
    entry.symmetry = value->get("symmetry", as_text).value_or("");
    if (entry.symmetry.empty()) {
      entry.seed = value->get("seed", parse_seed);
    } else {
      entry.seed_text = value->get("seed", as_text).value_or("");
    }
    SweepPoint point{value->get("rule", as_text).value_or(""),
                     value->get("density", parse_decimal)};
    if (parts.empty() || parts.back().point != point) parts.push_back({std::move(point), {}});
    Census& census = parts.back().census;
    const JsonNode* const seeds = value->find("seeds");
    // How many to keep is for the sum to say.
    if (seeds != nullptr && !census.keeps_seeds()) census.keep_seeds(SIZE_MAX);
    if (*apgcode != kNothing) census.add(entry);
    if (seeds != nullptr && seeds->items > 0)
      static_cast<void>(value->get_array("seeds", seeds->items, [&](const JsonNode::Values& texts) {
        for (const std::string_view text : texts)
          census.add(entry.symmetry.empty()
                         ? Census::Entry{*apgcode, {}, 0, parse_seed(text)}
                         : Census::Entry{*apgcode, {}, 0, {}, std::string(text), entry.symmetry});
        return true;
      }));
    lines.start_pattern();
  }
  return parts;
}

PointCensus read_census(std::string_view bytes, const std::string& name) {
  std::vector<PointCensus> parts = read_census(LineReader(open_bytes(std::string(bytes)), name));
  return parts.empty() ? PointCensus() : std::move(parts.front());
}

void print_censuses(
    const JobControl& control, Format format, bool has_seeds,
    const std::function<void(const std::function<void(const PointCensus&)>&)>& fill) {
  // The code goes last in a table, since a rare one can be very long.
  const bool as_text = format == Format::text;
  std::vector<std::string_view> columns{"apgcode", "name", "count", "seed"};
  if (as_text) columns = {"count", "seed", "name", "apgcode"};
  if (has_seeds) columns.insert(columns.begin() + (as_text ? 2 : 4), "seeds");
  print_table(control, format, std::move(columns), [&](RecordTable& table) {
    fill([&](const PointCensus& part) {
      format == Format::json ? control.host().write(to_json_lines(part))
                             : add_totals(part, as_text, has_seeds, table);
    });
  });
}

std::vector<std::string_view> census_columns(const CensusJob& job) {
  if (job.detail == CensusJob::Detail::each_object)
    return {"input", "generation", "x", "y", "name", "apgcode"};
  return {"input", "count", "name", "apgcode"};
}

void add_census_records(const CensusJob& job, const CensusResult& result, const SweepPoint& point,
                        RecordTable& table) {
  const bool lists = job.detail == CensusJob::Detail::each_object;
  const Field input = Field::of(result.input);
  std::map<std::string, Field> names;
  for (const Census::Entry& entry : result.census.entries()) {
    const Field& name = names[entry.apgcode] = Field::of(entry.name);
    if (!lists) table.add({input, Field::of(entry.count), name, Field::of(entry.apgcode)}, point);
  }
  for (const auto& [apgcode, position, generation] : result.objects)
    table.add({input, Field::of(generation), position ? Field::of(position->x) : Field{},
               position ? Field::of(position->y) : Field{}, names[apgcode], Field::of(apgcode)},
              point);
  if (!names.empty() || !job.keep_unsettled) return;
  const Field nothing = Field::of(kNothing);
  table.add(lists ? std::vector<Field>{input, {}, {}, {}, {}, nothing}
                  : std::vector<Field>{input, Field::of(Integer(0)), {}, nothing},
            point);
}

}  // namespace life
