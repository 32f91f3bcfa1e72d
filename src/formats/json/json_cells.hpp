#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  /// An item that is no array: a row of glyphs, or one cell of a flat list.
  [[nodiscard]] Fault add_item(const JsonScalar& item);
  void begin_row() {
    row_.emplace(rows_, size_.height);
    has_arrays_ = true;
  }
  [[nodiscard]] Fault add(const JsonScalar& value);
  [[nodiscard]] Fault end_row();

  [[nodiscard]] Size size() const noexcept { return size_; }
  /// Whether its items were single cells rather than rows.
  [[nodiscard]] bool is_flat() const noexcept {
    return size_.width == 1 && size_.height > 1 && !has_arrays_;
  }
  [[nodiscard]] Pattern take(const Point& origin);
  /// Stands in for rows that were read another way.
  void assign(Pattern cells, Size size);

 private:
  [[nodiscard]] Fault add_cell(std::string_view value);

  BitRows rows_;
  Pattern assigned_;
  Size size_;
  std::optional<RowBuilder> row_;
  std::string live_;
  std::string dead_;
  bool has_arrays_ = false;
};

/// An array of rows that may hold more than two states. Only the rule can say what they mean, and
/// it may come later, so they are kept as they are until a `*` shows that there is no need.
class JsonStateRows {
 public:
  void add_item(const JsonScalar& item);
  void begin_row();
  void add(const JsonScalar& value);
  void give_up() noexcept;

  [[nodiscard]] bool is_usable() const noexcept { return !rows_.empty(); }
  [[nodiscard]] Fault decode(unsigned states, JsonMatrix& matrix) const;

 private:
  struct Row {
    std::string cells;  ///< glyphs less the dots at their end, or else a byte for each number
    std::size_t dots = 0;
    bool is_numbers = false;
  };

  std::vector<Row> rows_;
  bool has_given_up_ = false;
};

/// One cell as an object, such as `{"x": 3, "y": 4}` or `{"row": 4, "col": 3, "alive": true}`.
struct JsonCellObject {
  std::optional<std::string> x;
  std::optional<std::string> y;
  bool is_live = true;

  void set(std::string_view key, const std::string& value);
};

/// An array of `[x, y]` pairs, or of objects, or else of `[x, y, state]`.
class JsonCellList {
 public:
  void expect_states() noexcept { values_each_ = 3; }
  void begin_cell() noexcept { count_ = 0; }
  [[nodiscard]] Fault add(const JsonScalar& value);
  [[nodiscard]] Fault end_cell();

  [[nodiscard]] Fault add(const JsonCellObject& cell);

  [[nodiscard]] bool names_axes() const noexcept { return names_axes_; }
  [[nodiscard]] Pattern take();

 private:
  [[nodiscard]] Fault wrong_count() const;

  std::vector<CellCollector> planes_{1};
  bool has_origin_ = false;
  std::size_t values_each_ = 2;
  unsigned state_ = 1;
  std::array<Integer, 2> origin_;  // the first cell, which the others count from
  std::array<std::optional<std::int64_t>, 2> small_origin_;
  std::array<std::int64_t, 2> cell_{};
  std::size_t count_ = 0;
  bool names_axes_ = false;
};

}  // namespace life
