#include "rules/neighbourhood.hpp"

#include <algorithm>

namespace life::neighbourhood {
namespace {

struct Shape {
  char letter;
  unsigned cells;
};

/// One example of each shape of up to four neighbours. Larger shapes take their complement's
/// letter.
// clang-format off
constexpr std::array<Shape, 31> kShapes{{
    {'c', kNE}, {'e', kN},
    {'a', kN | kNE}, {'c', kNE | kSE}, {'e', kN | kE}, {'i', kN | kS}, {'k', kN | kSE},
    {'n', kNE | kSW},
    {'a', kN | kNE | kE}, {'c', kNE | kSE | kSW}, {'e', kN | kE | kS}, {'i', kNE | kE | kSE},
    {'j', kN | kE | kSE}, {'k', kN | kE | kSW}, {'n', kN | kNE | kSE}, {'q', kN | kNE | kSW},
    {'r', kN | kNE | kS}, {'y', kN | kSE | kSW},
    {'a', kN | kNE | kE | kSE}, {'c', kNE | kSE | kSW | kNW}, {'e', kN | kE | kS | kW},
    {'i', kN | kNE | kSE | kS}, {'j', kN | kE | kS | kSW}, {'k', kN | kE | kSE | kSW},
    {'n', kNE | kE | kSE | kSW}, {'q', kN | kNE | kE | kSW}, {'r', kN | kNE | kE | kS},
    {'t', kN | kSE | kS | kSW}, {'w', kNE | kE | kS | kSW}, {'y', kN | kNE | kSE | kSW},
    {'z', kN | kNE | kS | kSW},
}};
// clang-format on

constexpr std::array<char, kCount> kLetters = [] {
  std::array<char, kCount> table{};
  for (const Shape& shape : kShapes) {
    unsigned cells = shape.cells;
    // Two reflections taken in turn visit all eight orientations.
    for (unsigned turn = 0; turn < 8; ++turn) {
      table[cells] = shape.letter;
      if (live_count(cells) < 4) table[kMoore & ~cells] = shape.letter;
      cells = turn % 2 == 0 ? transposed(cells) : mirrored(cells);
    }
  }
  return table;
}();

}  // namespace

std::string_view letters(unsigned count) noexcept {
  constexpr std::array<std::string_view, 5> kByCount{"", "ce", "aceikn", "aceijknqry",
                                                     "aceijknqrtwyz"};
  return kByCount[std::min(count, 8 - count)];
}

char letter(unsigned index) noexcept { return kLetters[index & kMoore]; }

const std::array<Rule::Table, kOutcomes>& entries_by_outcome() {
  static const auto entries = [] {
    std::array<Rule::Table, kOutcomes> all;
    for (unsigned index = 0; index < kCount; ++index)
      all[live_count(index) + ((index & kCentre) != 0 ? kSurvival : 0)].set(index);
    return all;
  }();
  return entries;
}

std::optional<unsigned> outcomes_of(const Rule::Table& table) {
  unsigned outcomes = 0;
  for (unsigned count = 0; count < kSurvival; ++count) {
    const unsigned ring = (1U << count) - 1;
    const unsigned index = (ring & 0xF0U) << 1U | (ring & 0x0FU);
    outcomes |= ((table[index] ? 1U : 0U) | (table[index | kCentre] ? 1U << kSurvival : 0U))
                << count;
  }
  return table_of(outcomes) == table ? std::optional(outcomes) : std::nullopt;
}

Rule::Table table_of(unsigned outcomes) {
  const auto& entries = entries_by_outcome();
  Rule::Table table;
  for (; outcomes != 0; outcomes &= outcomes - 1)
    table |= entries.at(static_cast<std::size_t>(std::countr_zero(outcomes)));
  return table;
}

bool is_totalistic(const Rule::Table& table, unsigned neighbours) {
  if (neighbours == kMoore) return outcomes_of(table).has_value();
  std::array<unsigned, 9> example{};
  for (unsigned count = 1, rest = neighbours; rest != 0; ++count) {
    rest &= rest - 1;
    example[count] = neighbours & ~rest;
  }
  for (unsigned index = 0; index < kCount; ++index) {
    const unsigned alike = example[live_count(index, neighbours)] | (index & kCentre);
    if (table[index] != table[alike]) return false;
  }
  return true;
}

bool is_isotropic(const Rule::Table& table) {
  for (unsigned index = 0; index < kCount; ++index) {
    if (table[index] != table[transposed(index)] || table[index] != table[mirrored(index)]) {
      return false;
    }
  }
  return true;
}

unsigned cells_read(const Rule::Table& table) {
  unsigned read = 0;
  for (unsigned cell = 1; cell < kCount; cell *= 2) {
    for (unsigned index = 0; index < kCount && (read & cell) == 0; ++index)
      read |= table[index] != table[index ^ cell] ? cell : 0;
  }
  return read;
}

Rule::Table wolfram_table(unsigned number) {
  Rule::Table table;
  for (unsigned index = 0; index < kCount; ++index) {
    table[index] = (index & kCentre) != 0 || (number >> (index >> 6U) & 1U) != 0;
  }
  return table;
}

}  // namespace life::neighbourhood
