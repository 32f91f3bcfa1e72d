#include "jobs/record_table.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "io/escapes.hpp"

namespace life {

Field Field::of(std::string_view text) {
  return {std::string(text), text.empty() ? std::nullopt : std::optional<Json>(text)};
}

Field Field::of(const std::optional<Integer>& number) {
  return number ? Field{number->get_str(), Json(*number), Kind::number} : Field{};
}

Field Field::decimal(const std::optional<double>& number) {
  return number ? Field{Json::decimal(*number).text(), Json::decimal(*number), Kind::number}
                : Field{};
}

RecordTable::RecordTable(Sink sink, Format format, std::vector<std::string_view> columns)
    : sink_(std::move(sink)), format_(format), columns_(std::move(columns)) {}

void RecordTable::add(std::vector<Field> record, const SweepPoint& point) {
  constexpr std::size_t kPageRows = 1000;
  if (std::exchange(is_first_, false)) {
    has_densities_ = point.density.has_value();
    has_rules_ = !point.rule.empty();
    if (has_densities_) columns_.insert(columns_.begin(), "density");
    if (has_rules_) columns_.insert(columns_.begin(), "rule");
  }
  if (has_densities_)
    record.insert(record.begin(), point.density
                                      ? Field{format_share(*point.density),
                                              Json::share(*point.density), Field::Kind::number}
                                      : Field{});
  if (has_rules_) record.insert(record.begin(), Field::of(point.rule));
  if (format_ == Format::text) {
    waiting_.push_back(std::move(record));
    if (waiting_.size() == kPageRows) print_aligned();
    return;
  }
  if (format_ == Format::json) {
    Json object = Json::record({});
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (record[i].json) object.add(columns_[i], *record[i].json);
    }
    return sink_(object.line());
  }
  print_csv_header();
  std::string line = "1";
  for (const Field& field : record)
    line += ',' + (field.kind == Field::Kind::text ? csv_text(field.text) : csv_field(field.text));
  sink_(line + '\n');
}

void RecordTable::print_csv_header() {
  if (pages_++ == 0) sink_(formatted("schema,{}\n", join(columns_, ",")));
}

void RecordTable::print_aligned() {
  constexpr std::size_t kWidestColumn =
      48;  // one long code should not push all else off the screen
  std::vector<std::string> lines(waiting_.size() + 1);
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    std::vector<std::string> cells{std::string(columns_[column])};
    std::size_t width = 0;
    bool numeric = false;
    for (const auto& record : waiting_) {
      cells.push_back(printable(record[column].text));
      width = std::max(width, count_characters(cells.back()));
      numeric = numeric || record[column].kind == Field::Kind::number;
    }
    if (width == 0) continue;
    width = std::clamp(width, columns_[column].size(), kWidestColumn);
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string cell = cells[row].empty() ? "-" : cells[row];
      const std::string padding(width - std::min(width, count_characters(cell)), ' ');
      lines[row] += (numeric ? padding + cell : cell + padding) + "  ";
    }
  }
  if (pages_++ > 0) sink_("\n");
  for (const std::string& line : lines) sink_(std::string(trim_right(line)) + '\n');
  waiting_.clear();
}

void RecordTable::finish(bool is_whole) {
  if (!waiting_.empty()) print_aligned();
  if (format_ == Format::csv && is_whole) print_csv_header();
}

void print_table(const JobControl& control, Format format, std::vector<std::string_view> columns,
                 const std::function<void(RecordTable&)>& fill) {
  RecordTable table([&](std::string_view bytes) { control.host().write(bytes); }, format,
                    std::move(columns));
  try {
    fill(table);
  } catch (const Error&) {
    table.finish(false);
    throw;
  }
  table.finish(!control.worst_failure());
}

}  // namespace life
