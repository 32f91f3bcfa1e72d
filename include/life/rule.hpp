#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

#include "life/geometry.hpp"

namespace life {

/// A two-state rule on the 3x3 neighbourhood: a table of 512 outcomes with one canonical name.
class Rule {
 public:
  /// Indexed by the neighbourhood in reading order: bit 8 is NW, bit 4 the cell itself, bit 0 SE.
  using Table = std::bitset<512>;

  enum class Neighbourhood { moore, von_neumann, hexagonal };

  /// Conway's Life, B3/S23.
  Rule();
  explicit Rule(const Table& table);

  /// Reads any spelling listed in docs/rules.md, without a board suffix. Throws `Error`.
  [[nodiscard]] static Rule parse(std::string_view text);

  [[nodiscard]] const Table& table() const noexcept { return table_; }
  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  /// Whether cells are born in empty space (B0), which only a finite board can hold.
  [[nodiscard]] bool fills_empty_space() const noexcept { return table_[0]; }

  /// How many states a cell can have, dead included.
  [[nodiscard]] unsigned states() const noexcept { return states_; }
  /// How far a cell sees, and so how far anything can travel in a generation.
  [[nodiscard]] unsigned range() const noexcept { return range_; }
  /// Whose states the rule counts.
  [[nodiscard]] Neighbourhood neighbourhood() const noexcept { return neighbourhood_; }
  /// The turns and mirrors that change nothing in how a pattern runs, the identity first. Life has
  /// eight, a hexagonal rule twelve, and a rule from a table may have only the first.
  [[nodiscard]] std::vector<Symmetry> symmetries() const;

  friend bool operator==(const Rule& a, const Rule& b) noexcept { return a.table_ == b.table_; }

 private:
  Table table_;
  unsigned states_ = 2;
  unsigned range_ = 1;
  Neighbourhood neighbourhood_ = Neighbourhood::moore;
  std::string name_;
};

}  // namespace life
