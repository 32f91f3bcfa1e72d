#pragma once

#include <string>

#include "io/line_reader.hpp"
#include "jobs/record_table.hpp"
#include "life/job.hpp"

// A census as it is printed. Its JSON lines are also what `--merge` reads and a checkpoint holds.
namespace life {

[[nodiscard]] std::string to_json_lines(const Census& census);
[[nodiscard]] Census read_census(LineReader lines);
[[nodiscard]] Census read_census(std::string_view bytes, const std::string& name);

void print_census(const Census& census, Format format, Host& host);
// A record for each kind of object that a start leaves, or with `lists`, for each object.
[[nodiscard]] std::vector<std::string_view> census_columns(bool lists);
void add_census_records(const CensusResult& result, bool lists, RecordTable& table);

}  // namespace life
