#include "verify/mistakes.hpp"

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

using namespace neighbourhood;
using Part = Hypothesis::Part;

void add_edge_mistakes(std::vector<Hypothesis>& all) {
  using enum FaultyProgram::Beyond;
  const auto add = [&](FaultyProgram::Beyond beyond, const char* code, const char* text) {
    all.push_back({Part::edges, {.beyond = beyond}, {code, text}});
  };
  add(wrap, "other-topology", "the edges wrap, as with --topology wrap");
  add(bounded, "other-topology", "all beyond the edges is dead, as with --topology bounded");
  add(plane, "other-topology", "cells live on beyond the edges, as with --topology infinite");
  add(wraps_low, "half-wrap",
      "only the top and left edges wrap, as they do when an index of -1 means the last");
  add(wraps_high, "half-wrap", "only the bottom and right edges wrap");
  add(wraps_across, "half-wrap", "only the left and right edges wrap");
  add(wraps_down, "half-wrap", "only the top and bottom edges wrap");
  for (const auto beyond : {flat, flat_ring, flat_low, flat_by_rows})
    add(beyond, "row-leak",
        "the rows make one flat array, so the side edges join one row off; check x against the "
        "width");
  add(clamped, "clamped-edges",
      "a neighbour beyond the edge is read from the edge itself, so that cell counts twice; leave "
      "such neighbours out, or wrap them");
}

void add_update_mistakes(std::vector<Hypothesis>& all) {
  using enum FaultyProgram::Update;
  all.push_back({Part::update,
                 {.update = never},
                 {"no-change",
                  "the board never changes; check that the new cells are stored, and that those "
                  "are printed"}});
  for (const auto update : {in_place_by_rows, in_place_by_columns})
    all.push_back({Part::update,
                   {.update = update},
                   {"in-place",
                    "the board is updated in place; compute each generation into a second array"}});
  all.push_back({Part::update,
                 {.update = in_place_after_first},
                 {"in-place",
                  "from the second generation on, the old and the new board are the same array; "
                  "swap the two, or copy the cells"}});
}

void add_side_mistakes(std::vector<Hypothesis>& all) {
  using enum FaultyProgram::Side;
  all.push_back({Part::skipped_cells,
                 {.skipped_sides = kAllSides},
                 {"frozen-border", "the outermost cells are never updated"}});
  all.push_back({Part::skipped_cells,
                 {.skipped_sides = kAllSides, .kills_skipped = true},
                 {"dead-border", "the outermost cells are forced dead"}});
  for (const unsigned sides : {unsigned{kBottom}, unsigned{kRight}, unsigned{kBottom | kRight}}) {
    for (const bool kills : {false, true})
      all.push_back(
          {Part::skipped_cells,
           {.skipped_sides = sides, .kills_skipped = kills},
           {"skips-last", formatted("it never updates the {}; look for a loop that stops one short",
                                    join(side_names(sides), " or the "))}});
  }
  for (unsigned sides = 1; sides <= kAllSides; ++sides)
    all.push_back({Part::unseen_sides,
                   {.unseen_sides = sides},
                   {"blind-edge", formatted("cells in the {} are not seen as neighbours; look for "
                                            "a test of the bounds that is one off",
                                            one_of(side_names(sides)))}});

  const Mistake swapped{"swapped-sides",
                        "the width and the height are mixed up, so only square boards are right"};
  all.push_back({Part::sides, {.swaps_bounds = true}, swapped});
  for (const bool swaps_bounds : {true, false}) {
    for (const bool kills : {false, true})
      all.push_back(
          {Part::sides,
           {.swaps_bounds = swaps_bounds, .skips_beyond_square = true, .kills_skipped = kills},
           swapped});
  }
}

void add_other_mistakes(std::vector<Hypothesis>& all) {
  using enum FaultyProgram::Stale;
  for (const auto& [bit, place] : {std::pair(kNW, "above and to the left"),
                                   {kN, "above"},
                                   {kNE, "above and to the right"},
                                   {kW, "to the left"},
                                   {kE, "to the right"},
                                   {kSW, "below and to the left"},
                                   {kS, "below"},
                                   {kSE, "below and to the right"}})
    all.push_back({Part::neighbours,
                   {.unseen_neighbours = bit},
                   {"missing-neighbour", formatted("the neighbour {} is never counted", place)}});
  for (const auto& [bits, places] : {std::pair(kSW | kS | kSE, "below"),
                                     {kNE | kE | kSE, "to the right"},
                                     {kSW | kS | kSE | kNE | kE, "below and to the right"}})
    all.push_back({Part::neighbours,
                   {.unseen_neighbours = bits},
                   {"missing-neighbour",
                    formatted("the neighbours {} are never counted; look for a loop from -1 that "
                              "stops before 1",
                              places)}});
  for (const auto stale : {older_dead_cells, older_cells, last_cells})
    all.push_back({Part::second_array,
                   {.stale = stale},
                   {"stale-buffer",
                    "the second array is not cleared, so old cells show again from the second "
                    "generation on; write every cell, the dead ones too"}});
  all.push_back(
      {Part::count, {.extra_generations = 1}, {"off-by-one", "it runs one generation too many"}});
  all.push_back(
      {Part::count, {.extra_generations = -1}, {"off-by-one", "it runs one generation too few"}});
}

/// `a live cell with 4 neighbours should die, but it lives`, for the first few that differ.
std::string describe_outcomes(const Rule::Table& actual, const Rule::Table& asked) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> outcomes;
  for (const bool is_live : {true, false}) {
    for (unsigned count = 0; count <= 8; ++count) {
      const Rule::Table& entries = entries_by_outcome()[count + (is_live ? kSurvival : 0)];
      const Rule::Table wrong = (actual ^ asked) & entries;
      if (wrong.none()) continue;
      const bool should_live = (wrong & asked).any();
      const char* const fate =
          is_live ? (should_live ? "live, but it dies" : "die, but it lives")
                  : (should_live ? "be born, but it stays dead" : "stay dead, but it is born");
      outcomes.push_back(formatted("a {} cell with {} should {}{}", is_live ? "live" : "dead",
                                   plural(count, "neighbour"), fate,
                                   wrong != entries ? " for some places of them" : ""));
    }
  }
  const std::size_t more = outcomes.size() - std::min(outcomes.size(), kMostNamed);
  outcomes.resize(outcomes.size() - more);
  return formatted("{}{}",
                   join(std::vector<std::string_view>(outcomes.begin(), outcomes.end()), "; "),
                   more > 0 ? formatted("; and {} more", more) : "");
}

std::string which_rule(const Rule& actual, const Rule& asked) {
  if (actual.name().starts_with("MAP") || asked.name().starts_with("MAP"))
    return "it runs another rule";
  return formatted("it runs the rule {}, not {}", actual.name(), asked.name());
}

}  // namespace

std::span<const Hypothesis> hypotheses() {
  static const std::vector<Hypothesis> list = [] {
    std::vector<Hypothesis> all;
    add_edge_mistakes(all);
    add_update_mistakes(all);
    add_side_mistakes(all);
    all.push_back({Part::axes, {.transposes = true}, {"transposed", "x and y are swapped"}});
    add_other_mistakes(all);
    return all;
  }();
  return list;
}

FaultyProgram combined(const FaultyProgram& a, const FaultyProgram& b) {
  return {std::max(a.beyond, b.beyond),
          a.unseen_sides | b.unseen_sides,
          a.unseen_neighbours | b.unseen_neighbours,
          a.swaps_bounds || b.swaps_bounds,
          a.skipped_sides | b.skipped_sides,
          a.skips_beyond_square || b.skips_beyond_square,
          a.kills_skipped || b.kills_skipped,
          std::max(a.update, b.update),
          std::max(a.stale, b.stale),
          a.transposes || b.transposes,
          a.extra_generations + b.extra_generations};
}

Mistake wrong_rule(const Rule& actual, const Rule& asked) {
  return {"wrong-rule", formatted("{}: {}", which_rule(actual, asked),
                                  describe_outcomes(actual.table(), asked.table()))};
}

Mistake counts_itself(const Rule& actual, const Rule& asked) {
  return {"counts-itself",
          "a cell counts itself among its neighbours, so " + which_rule(actual, asked)};
}

std::vector<std::string_view> side_names(unsigned sides) {
  constexpr std::array<std::string_view, 4> kSides{"first row", "first column", "last row",
                                                   "last column"};
  std::vector<std::string_view> names;
  for (unsigned side = 0; side < kSides.size(); ++side) {
    if ((sides >> side & 1U) != 0) names.push_back(kSides[side]);
  }
  return names;
}

}  // namespace life
