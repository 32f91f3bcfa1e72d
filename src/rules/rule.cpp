// A rule's canonical name comes from its table alone, so equal rules always print alike.
#include "life/rule.hpp"

#include <array>

#include "base/text.hpp"
#include "rules/neighbourhood.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

using namespace neighbourhood;

/// The digits and letters after B (`centre` = 0) or S (`centre` = kCentre).
std::string conditions(const Rule::Table& table, unsigned centre, unsigned neighbours) {
  std::array<std::bitset<128>, 9> shapes;
  for (unsigned index = 0; index < kCount; ++index) {
    if ((index & kCentre) == centre && table[index]) {
      shapes.at(live_count(index, neighbours)).set(static_cast<std::size_t>(letter(index)));
    }
  }
  std::string text;
  for (unsigned count = 0; count < shapes.size(); ++count) {
    if (shapes.at(count).none()) continue;
    text += static_cast<char>('0' + count);
    if (neighbours != kMoore) continue;
    std::string kept;
    std::string dropped = "-";
    for (const char shape : letters(count)) {
      (shapes.at(count).test(static_cast<std::size_t>(shape)) ? kept : dropped) += shape;
    }
    if (dropped != "-") text += dropped.size() < kept.size() ? dropped : kept;
  }
  return text;
}

std::string birth_survival(const Rule::Table& table, unsigned neighbours) {
  return 'B' + conditions(table, 0, neighbours) + "/S" + conditions(table, kCentre, neighbours);
}

Rule::Neighbourhood counted_neighbourhood(const Rule::Table& table) {
  if (is_totalistic(table)) return Rule::Neighbourhood::moore;
  if (is_totalistic(table, kVonNeumann)) return Rule::Neighbourhood::von_neumann;
  return is_totalistic(table, kHexagonal) ? Rule::Neighbourhood::hexagonal
                                          : Rule::Neighbourhood::moore;
}

std::string counted_name(const Rule::Table& table, Rule::Neighbourhood counted) {
  std::string name = birth_survival(table, cells_of(counted));
  if (counted != Rule::Neighbourhood::moore)
    name += counted == Rule::Neighbourhood::hexagonal ? 'H' : 'V';
  return name;
}

/// As `counted_name`, but quick, since a sweep names a rule for each board.
std::string name_of_outcomes(unsigned outcomes) {
  std::string name = "B";
  for (unsigned outcome = 0; outcome < kOutcomes; ++outcome) {
    if (outcome == kSurvival) name += "/S";
    if ((outcomes >> outcome & 1U) != 0) name += static_cast<char>('0' + outcome % kSurvival);
  }
  return name;
}

std::string canonical_name(const Rule::Table& table, Rule::Neighbourhood counted) {
  if (const auto outcomes = outcomes_of(table)) return name_of_outcomes(*outcomes);
  if (counted != Rule::Neighbourhood::moore || is_isotropic(table))
    return counted_name(table, counted);
  unsigned number = 0;
  for (unsigned above = 0; above < 8; ++above) number |= (table[above << 6U] ? 1U : 0U) << above;
  if (number % 2 == 0 && table == wolfram_table(number)) return 'W' + std::to_string(number);
  return map_name(table);
}

const Rule& conway() {
  static const Rule rule(table_of(1U << 3U | (1U << 2U | 1U << 3U) << kSurvival));
  return rule;
}

}  // namespace

std::string map_name(const Rule::Table& table) {
  std::string name = "MAP";
  for (unsigned first = 0; first < kCount; first += 6) {
    unsigned digit = 0;
    for (unsigned index = first; index < first + 6; ++index) {
      digit = 2 * digit + (index < kCount && table[index] ? 1 : 0);
    }
    name += kBase64[digit];
  }
  return name;
}

WrittenRule WrittenRule::of(const Rule& rule, std::string_view text) {
  using enum Rule::Neighbourhood;
  text = trim(text);
  if (text.ends_with("==")) text.remove_suffix(2);
  const bool is_named = find_named_rule(text) != nullptr;
  const bool is_map = !is_named && to_lower(text).starts_with("map");
  const char last = is_named || is_map ? '\0' : to_lower(text.back());
  const std::size_t digits = is_map ? text.size() - 3 : 0;
  const Rule::Neighbourhood written =
      last == 'v' || digits == 6 ? von_neumann : (last == 'h' || digits == 22 ? hexagonal : moore);
  if (written == rule.neighbourhood()) return {rule, written, rule.name()};
  const bool has_counts = written == moore ? is_isotropic(rule.table())
                                           : is_totalistic(rule.table(), cells_of(written));
  return {rule, written,
          has_counts ? counted_name(rule.table(), written) : "MAP" + std::string(text.substr(3))};
}

Rule::Rule() : Rule(conway()) {}

Rule::Rule(const Table& table)
    : table_(table),
      neighbourhood_(counted_neighbourhood(table)),
      name_(canonical_name(table, neighbourhood_)) {}

}  // namespace life
