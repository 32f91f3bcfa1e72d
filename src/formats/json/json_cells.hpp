#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "pattern/bit_rows.hpp"
#include "pattern/cell_collector.hpp"
#include "pattern/row_builder.hpp"

// The two ways in which a JSON array holds cells. Both go straight into bits, so a large frame
// never becomes a document. Each method returns what is wrong, or nothing.
namespace life {

struct JsonScalar {
  std::string_view text;               ///< empty for a small whole number
  std::optional<std::int64_t> number;  ///< a small whole number

  [[nodiscard]] std::string spelt() const {
    return number ? std::to_string(*number) : std::string(text);
  }
};

using Fault = std::optional<std::string>;

/// An array of rows. A row is a string of glyphs, or an array of values.
class JsonMatrix {
 public:
  [[nodiscard]] Fault add_row(std::string_view glyphs);
  void begin_row() { row_.emplace(rows_, size_.height); }
  [[nodiscard]] Fault add(const JsonScalar& value);
  [[nodiscard]] Fault end_row();

  [[nodiscard]] Size size() const noexcept { return size_; }
  [[nodiscard]] Pattern take(const Point& origin);

 private:
  [[nodiscard]] Fault add_cell(std::string_view value);

  BitRows rows_;
  Size size_;
  std::optional<RowBuilder> row_;
  std::string live_;
  std::string dead_;
};

/// An array of `[x, y]` pairs.
class JsonCellList {
 public:
  void begin_cell() noexcept { count_ = 0; }
  [[nodiscard]] Fault add(const JsonScalar& value);
  [[nodiscard]] Fault end_cell();

  [[nodiscard]] Pattern take() { return cells_.take().moved({origin_[0], origin_[1]}); }

 private:
  CellCollector cells_;
  std::array<Integer, 2> origin_;  // the first cell, which the others count from
  std::array<std::optional<std::int64_t>, 2> small_origin_;
  std::array<std::int64_t, 2> cell_{};
  std::size_t count_ = 0;
};

}  // namespace life
