#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/life/console.hpp"
#include "life/format.hpp"

namespace life::cli {

/// One field of a record. With no text it is absent: left out of JSON unless `json` says `null`.
struct Field {
  /// Only text can have come from outside, so only text needs guarding in a spreadsheet.
  enum class Kind { text, number, numbers };

  std::string text;
  std::string json;
  Kind kind = Kind::text;

  [[nodiscard]] static Field of(std::string_view text);
  [[nodiscard]] static Field of(const std::optional<Integer>& number);
};

/// Prints records as an aligned table, JSON lines or CSV.
class Table {
 public:
  Table(Console& console, Format format, std::vector<std::string_view> columns);

  void add(std::vector<Field> record);
  void finish();

 private:
  void print_aligned();

  Console& console_;
  Format format_;
  std::vector<std::string_view> columns_;
  std::vector<std::vector<Field>>
      waiting_;  // text is aligned a page at a time, so memory is bounded
  std::size_t pages_ = 0;
};

}  // namespace life::cli
