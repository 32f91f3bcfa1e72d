#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/sweep_point.hpp"
#include "io/json.hpp"
#include "jobs/job_control.hpp"
#include "life/format.hpp"
#include "life/write.hpp"

namespace life {

/// One field of a record. With no text it is absent.
struct Field {
  /// Only text can have come from outside, so only text needs guarding in a spreadsheet.
  enum class Kind { text, number, numbers };

  std::string text;
  std::optional<Json> json;  ///< none leaves its key out
  Kind kind = Kind::text;

  [[nodiscard]] static Field of(std::string_view text);
  [[nodiscard]] static Field of(const std::optional<Integer>& number);
  /// To six significant digits.
  [[nodiscard]] static Field decimal(const std::optional<double>& number);
};

/// Prints records as an aligned table, JSON lines or CSV.
class RecordTable {
 public:
  RecordTable(Sink sink, Format format, std::vector<std::string_view> columns);

  /// In a sweep, the first record decides which parts of `point` stand before the columns.
  void add(std::vector<Field> record, const SweepPoint& point = {});
  /// CSV with no record still gets its header, if it `is_whole`.
  void finish(bool is_whole);

 private:
  void print_aligned();
  void print_csv_header();

  Sink sink_;
  Format format_;
  std::vector<std::string_view> columns_;
  std::vector<std::vector<Field>>
      waiting_;  // text is aligned a page at a time, so memory is bounded
  std::size_t pages_ = 0;
  bool is_first_ = true;
  bool has_rules_ = false;
  bool has_densities_ = false;
};

/// Prints the records that `fill` adds. If it throws, the answers so far are still answers.
void print_table(const JobControl& control, Format format, std::vector<std::string_view> columns,
                 const std::function<void(RecordTable&)>& fill);

}  // namespace life
