#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pattern/cell_collector.hpp"

// Lists of live cells, as text and JSON both have them.
namespace life {

/// What a column or a key of a list gives.
enum class ListField { x, y, state, label, other };

/// From a name such as `col`, `yPos`, `is_alive` or `generation`.
[[nodiscard]] ListField field_named(std::string_view name);

/// The fields of one cell as they are spelt. Those that it lacks are empty.
struct ListedCell {
  std::string_view x = {};
  std::string_view y = {};
  std::string_view state = {};
  std::string_view label = {};
  std::string_view other = {};

  std::string_view& operator[](ListField field) {
    return *std::array{&x, &y, &state, &label, &other}.at(static_cast<std::size_t>(field));
  }
  [[nodiscard]] bool has_position() const { return !x.empty() && !y.empty(); }
};

/// Reads the cells of a line such as `3 4`, `x=3 y=4` or `1,2 3,4`. Bare numbers fill `columns` in
/// order, or else x and y. False if the line is anything else.
bool read_listed_cells(std::string_view line, std::span<const ListField> columns,
                       std::vector<ListedCell>& cells);

/// From a number, or a word such as `true` or `dead`.
[[nodiscard]] std::optional<unsigned> state_named(std::string_view word);

/// Gathers cells in any order.
class CellList {
 public:
  /// Throws an `Error` with no place.
  void add(const ListedCell& cell);
  [[nodiscard]] Pattern take();

 private:
  [[nodiscard]] std::int64_t offset_of(std::string_view text, std::size_t axis);

  std::vector<CellCollector> planes_{1};
  std::array<std::optional<Integer>, 2> origin_;  // 0, unless the first cell lies far out
};

}  // namespace life
