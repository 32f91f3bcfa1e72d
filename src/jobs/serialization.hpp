#pragma once

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "formats/rule_field.hpp"
#include "jobs/checkpoint.hpp"
#include "jobs/starts.hpp"
#include "pattern/row_bytes.hpp"
#include "pattern/rows.hpp"
#include "pattern/states.hpp"

// Values as bytes, for messages between ranks and for the results that a checkpoint holds. Those
// must open in later releases, so the order of a result's members here never changes.
namespace cereal {

std::string save_minimal(const auto& /*archive*/, const std::same_as<life::Integer> auto& number) {
  return number.get_str();
}
void load_minimal(const auto& /*archive*/, std::same_as<life::Integer> auto& number,
                  const std::string& digits) {
  number = life::Integer(digits);
}

}  // namespace cereal

namespace life {

template <class Value>
[[nodiscard]] std::string pack(const Value& value) {
  std::ostringstream bytes;
  cereal::PortableBinaryOutputArchive{bytes}(value);
  return std::move(bytes).str();
}

template <class Value>
[[nodiscard]] Value unpack(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  Value value{};
  cereal::PortableBinaryInputArchive{stream}(value);
  return value;
}

void serialize(auto& archive, Cell& it) { archive(it.x, it.y); }
void serialize(auto& archive, Point& it) { archive(it.x, it.y); }
void serialize(auto& archive, Box& it) { archive(it.x, it.y, it.width, it.height); }
void serialize(auto& archive, Soup& it) {
  archive(it.size.width, it.size.height, it.seed, it.density);
}
void serialize(auto& archive, SweepPoint& it) { archive(it.rule, it.density); }
void serialize(auto& archive, Start& it) {
  archive(it.input, it.seconds_left, it.frame, it.failure, it.point);
}
void serialize(auto& archive, StartGroup& it) {
  archive(it.first_soup, it.soups, it.listed, it.ensemble_size);
}

void serialize(auto& archive, Failure& it) {
  std::string message = it.error.message();
  Place place = it.error.place();
  Error::Kind kind = it.error.kind();
  archive(message, place.file, place.line, place.column, kind, it.is_given_up);
  it.error = Error(message, place, kind);
}

void save(auto& archive, const Pattern& it) {
  if (is_compressed(it) || has_states(it)) {
    archive(to_macrocell(it), std::optional<Point>());
    return;
  }
  const Placed<BitRows> rows = rows_of(it);
  std::string bytes;
  write_row_bytes(*rows.cells, [&bytes](std::string_view part) { bytes += part; });
  archive(bytes, std::optional(rows.origin));
}

void load(auto& archive, Pattern& it) {
  std::string bytes;
  std::optional<Point> origin;
  archive(bytes, origin);
  BitRows rows;
  if (origin && !read_row_bytes(bytes, rows))
    throw Error("cells were damaged on their way between ranks; check the network");
  it = origin ? pattern_of(std::move(rows), *origin) : from_macrocell(bytes, "<rank>");
}

/// A rule goes by its name, so it must be no table.
void save(auto& archive, const Frame& it) {
  archive(it.pattern, rule_field(it), it.generation, it.seed, it.period, it.notes.name,
          it.notes.author, it.notes.comments);
}

void load(auto& archive, Frame& it) {
  std::string rule_and_board;
  archive(it.pattern, rule_and_board, it.generation, it.seed, it.period, it.notes.name,
          it.notes.author, it.notes.comments);
  RuleFinder rules(RuleOptions{});
  const RuleField field = parse_rule_field(rule_and_board, rules);

  it.rule = field.rule;
  it.topology = field.topology.value_or(Topology());
}

}  // namespace life
