#pragma once

#include <string>

#include "io/line_reader.hpp"
#include "jobs/record_table.hpp"
#include "life/job.hpp"

// A census as it is printed. Its JSON lines are also what `--merge` reads and a checkpoint holds.
namespace life {

/// A sweep has a census for each of its points.
struct PointCensus {
  SweepPoint point;
  Census census;
};

[[nodiscard]] std::string to_json_lines(const PointCensus& part);
/// One for each run of records at one point.
[[nodiscard]] std::vector<PointCensus> read_census(LineReader lines);
/// For the records of one point.
[[nodiscard]] PointCensus read_census(std::string_view bytes, const std::string& name);

/// Prints each census that `fill` gives to its argument.
void print_censuses(
    const JobControl& control, Format format, bool has_seeds,
    const std::function<void(const std::function<void(const PointCensus&)>&)>& fill);
// A record for each kind of object that a start leaves, or for each object.
[[nodiscard]] std::vector<std::string_view> census_columns(const CensusJob& job);
void add_census_records(const CensusJob& job, const CensusResult& result, const SweepPoint& point,
                        RecordTable& table);

}  // namespace life
