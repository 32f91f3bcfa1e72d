#pragma once

#include <bitset>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "life/geometry.hpp"

namespace life {

/// For the rules that have more states or a wider range than Life.
struct RuleOptions {
  /// Where to look for `.rule` files first. After them come the folders in `LIFE_RULES`, and
  /// Golly's.
  std::vector<std::string> folders;
  /// Reads a History file with all its seven states, rather than as its live cells.
  bool keep_states = false;
};

struct WideRule;

/// How cells change. Most rules are a table of 512 outcomes, for two states and the 3x3
/// neighbourhood. The others come only from `parse_any`, or from a reader that is asked for them.
class Rule {
 public:
  /// Indexed by the neighbourhood in reading order: bit 8 is NW, bit 4 the cell itself, bit 0 SE.
  using Table = std::bitset<512>;

  enum class Neighbourhood { moore, von_neumann, hexagonal };

  enum class Family { life_like, generations, larger_than_life, table };

  /// Conway's Life, B3/S23.
  Rule();
  explicit Rule(const Table& table);

  /// Reads any spelling of a `life_like` rule, without a board suffix. Throws `Error`.
  [[nodiscard]] static Rule parse(std::string_view text);
  /// Reads any rule of docs/rules.md, the name of a rule table, or the path of a `.rule` file.
  [[nodiscard]] static Rule parse_any(std::string_view text, const RuleOptions& options = {});

  [[nodiscard]] Family family() const noexcept { return family_; }
  [[nodiscard]] bool is_life_like() const noexcept { return family_ == Family::life_like; }
  /// All of a `life_like` rule, and what a Generations rule does with state 1.
  [[nodiscard]] const Table& table() const noexcept { return table_; }
  [[nodiscard]] const std::string& name() const noexcept { return name_; }
  /// Whether cells are born in empty space (B0).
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

  /// Two spellings of one rule are equal, and two tables of one name need not be.
  friend bool operator==(const Rule& a, const Rule& b) noexcept {
    return a.table_ == b.table_ && a.digest_ == b.digest_;
  }

 private:
  friend struct WideRule;

  Table table_;
  unsigned states_ = 2;
  unsigned range_ = 1;
  Neighbourhood neighbourhood_ = Neighbourhood::moore;
  std::string name_;
  Family family_ = Family::life_like;
  std::uint64_t digest_ = 0;
  std::shared_ptr<const WideRule> wide_;
};

}  // namespace life
