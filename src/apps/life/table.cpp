#include "apps/life/table.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "io/escapes.hpp"

namespace life::cli {

Field Field::of(std::string_view text) {
  return {std::string(text), text.empty() ? "" : json_string(text)};
}

Field Field::of(const std::optional<Integer>& number) {
  return number ? Field{number->get_str(), json_integer(*number), Kind::number} : Field{};
}

Table::Table(Console& console, Format format, std::vector<std::string_view> columns)
    : console_(console), format_(format), columns_(std::move(columns)) {}

void Table::add(std::vector<Field> record) {
  constexpr std::size_t kPageRows = 1000;
  if (format_ == Format::text) {
    waiting_.push_back(std::move(record));
    if (waiting_.size() == kPageRows) print_aligned();
    return;
  }
  if (format_ == Format::csv && pages_++ == 0)
    console_.write(formatted("schema,{}\n", join(columns_, ",")));
  std::string line = format_ == Format::json ? R"({"schema":1)" : "1";
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (format_ == Format::csv) {
      line += ',' + (record[i].kind == Field::Kind::text ? csv_text(record[i].text)
                                                         : csv_field(record[i].text));
    } else if (!record[i].json.empty()) {
      line += formatted(R"(,"{}":{})", columns_[i], record[i].json);
    }
  }
  console_.write(line + (format_ == Format::json ? "}\n" : "\n"));
}

void Table::print_aligned() {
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
  if (pages_++ > 0) console_.write("\n");
  for (const std::string& line : lines) console_.write(std::string(trim_right(line)) + '\n');
  waiting_.clear();
}

void Table::finish() {
  if (!waiting_.empty()) print_aligned();
  if (format_ == Format::csv && pages_ == 0 && console_.exit_code() == kDone)
    console_.write(formatted("schema,{}\n", join(columns_, ",")));
}

}  // namespace life::cli
