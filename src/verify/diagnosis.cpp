#include "verify/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/formatted.hpp"
#include "base/text.hpp"
#include "rules/neighbourhood.hpp"

namespace life {
namespace {

using Beyond = FaultyProgram::Beyond;
using Border = FaultyProgram::Border;
using Update = FaultyProgram::Update;

struct Suspect {
  FaultyProgram program;
  std::vector<Mistake> mistakes;
};

/// One way to get one part of a program wrong.
struct Slip {
  std::function<void(FaultyProgram&)> make;
  Mistake mistake;
};

template <class Value>
Slip slip(Value FaultyProgram::*part, Value value, std::string code, std::string text) {
  return {[=](FaultyProgram& program) { program.*part = value; },
          {std::move(code), std::move(text)}};
}

std::vector<Slip> edge_slips() {
  const auto edge = [](Beyond beyond, const char* code, const char* text) {
    return slip(&FaultyProgram::beyond, beyond, code, text);
  };
  constexpr const char* kLeak =
      "the rows make one flat array, so the side edges join one row off; check x against the width";
  return {edge(Beyond::wrap, "other-topology", "the edges wrap, as with --topology wrap"),
          edge(Beyond::bounded, "other-topology",
               "all beyond the edges is dead, as with --topology bounded"),
          edge(Beyond::plane, "other-topology",
               "cells live on beyond the edges, as with --topology infinite"),
          edge(Beyond::wraps_low, "half-wrap",
               "only the top and left edges wrap, as they do when an index of -1 means the last"),
          edge(Beyond::wraps_high, "half-wrap", "only the bottom and right edges wrap"),
          edge(Beyond::wraps_across, "half-wrap", "only the left and right edges wrap"),
          edge(Beyond::wraps_down, "half-wrap", "only the top and bottom edges wrap"),
          edge(Beyond::flat, "row-leak", kLeak),
          edge(Beyond::flat_ring, "row-leak", kLeak),
          edge(Beyond::flat_low, "row-leak", kLeak),
          edge(Beyond::flat_by_rows, "row-leak", kLeak)};
}

std::vector<Slip> blind_slips() {
  constexpr std::array<std::string_view, 4> kSides{"first row", "first column", "last row",
                                                   "last column"};
  std::vector<Slip> slips;
  for (unsigned sides = 1; sides <= FaultyProgram::kAllSides; ++sides) {
    std::vector<std::string_view> names;
    for (unsigned side = 0; side < kSides.size(); ++side) {
      if ((sides >> side & 1U) != 0) names.push_back(kSides[side]);
    }
    slips.push_back(slip(&FaultyProgram::unseen_sides, sides, "blind-edge",
                         formatted("cells in the {} are not seen as neighbours; look for a test of "
                                   "the bounds that is one off",
                                   one_of(names))));
  }
  return slips;
}

/// Every program with at most one slip in each of its parts.
std::vector<Suspect> suspects(const DiagnosisLimits& limits) {
  constexpr const char* kInPlace =
      "the board is updated in place; compute each generation into a second array";
  std::vector<std::vector<Slip>> parts{
      edge_slips(),
      {slip(&FaultyProgram::update, Update::in_place_by_rows, "in-place", kInPlace),
       slip(&FaultyProgram::update, Update::in_place_by_columns, "in-place", kInPlace)},
      {slip(&FaultyProgram::border, Border::frozen, "frozen-border",
            "the outermost cells are never updated"),
       slip(&FaultyProgram::border, Border::dead, "dead-border",
            "the outermost cells are forced dead")},
      blind_slips()};
  if (limits.knows_starts) {
    parts.push_back({slip(&FaultyProgram::transposes, true, "transposed", "x and y are swapped")});
    parts.push_back({slip(&FaultyProgram::extra_generations, 1, "off-by-one",
                          "it runs one generation too many"),
                     slip(&FaultyProgram::extra_generations, -1, "off-by-one",
                          "it runs one generation too few")});
  }
  std::vector<Suspect> all(1);
  for (const std::vector<Slip>& slips : parts) {
    const std::size_t so_far = all.size();
    for (const Slip& one : slips) {
      for (std::size_t i = 0; i < so_far; ++i) {
        if (all[i].mistakes.size() == limits.most_mistakes) continue;
        Suspect suspect = all[i];
        one.make(suspect.program);
        const FaultyProgram& program = suspect.program;
        const bool errs_at_edge = program.unseen_sides != 0 || program.border != Border::updated;
        if (program.beyond == Beyond::plane && errs_at_edge) continue;  // the plane has none
        suspect.mistakes.push_back(one.mistake);
        all.push_back(std::move(suspect));
      }
    }
  }
  return all;
}

/// A rule such as B3/S23 has 18 outcomes: birth with 0 to 8 neighbours, and then survival.
constexpr unsigned kOutcomes = 18;

const std::array<Rule::Table, kOutcomes>& entries_by_outcome() {
  static const auto entries = [] {
    std::array<Rule::Table, kOutcomes> all;
    for (unsigned index = 0; index < neighbourhood::kCount; ++index)
      all[neighbourhood::live_count(index) + ((index & neighbourhood::kCentre) != 0 ? 9 : 0)].set(
          index);
    return all;
  }();
  return entries;
}

/// A live cell that counts itself takes the outcome for one more neighbour.
Rule::Table counting_itself(const Rule::Table& asked) {
  const auto& entries = entries_by_outcome();
  Rule::Table table;
  for (unsigned outcome = 0; outcome + 1 < kOutcomes; ++outcome) {
    if ((asked & entries[outcome < 9 ? outcome : outcome + 1]).any()) table |= entries[outcome];
  }
  return table;
}

/// The rules that a program might run in place of `asked`, the nearest first. What it has shown is
/// settled, and a few of the other outcomes may differ.
std::vector<Rule::Table> rules_near(const Rule::Table& asked, const SeenOutcomes& seen) {
  constexpr int kMostGuesses = 3;
  if ((seen.live | seen.dead).all()) return {seen.live};
  Rule::Table nearest = asked;
  std::vector<Rule::Table> open;
  for (const Rule::Table& entries : entries_by_outcome()) {
    const bool live = (entries & seen.live).any();
    const bool dead = (entries & seen.dead).any();
    if (live && dead) return {};  // any output fits some table, so only a whole one is believed
    if (live) nearest |= entries;
    if (dead) nearest &= ~entries;
    if (!live && !dead) open.push_back(entries);
  }
  std::vector<Rule::Table> rules{nearest};
  std::vector<std::size_t> next_open{0};
  for (std::size_t first = 0, guesses = 0; guesses < kMostGuesses; ++guesses) {
    for (const std::size_t end = rules.size(); first < end; ++first) {
      for (std::size_t i = next_open[first]; i < open.size(); ++i) {
        rules.push_back(rules[first] ^ open[i]);
        next_open.push_back(i + 1);
      }
    }
  }
  return rules;
}

class Inquiry {
 public:
  Inquiry(std::vector<Observation> observations, const Rule& asked)
      : observations_(std::move(observations)), asked_(asked) {
    std::ranges::stable_sort(observations_, {}, &Observation::updates);
  }

  std::optional<Diagnosis> with_asked_rule(const Suspect& suspect) {
    if (!explains_all(suspect.program, asked_.table())) return std::nullopt;
    return Diagnosis{suspect.mistakes, asked_};
  }

  std::optional<Diagnosis> with_other_rule(const Suspect& suspect) {
    SeenOutcomes seen;
    for (const Observation& observation : observations_) {
      if (!learn_outcomes(suspect.program, observation, seen)) return std::nullopt;
    }
    const auto found = [&](const Rule::Table& table, const char* code, std::string_view cause) {
      Diagnosis diagnosis{suspect.mistakes, Rule(table)};
      diagnosis.mistakes.push_back({code, formatted("{}it runs the rule {}, not {}", cause,
                                                    diagnosis.rule.name(), asked_.name())});
      return diagnosis;
    };
    if (const Rule::Table table = counting_itself(asked_.table());
        neighbourhood::is_totalistic(asked_.table()) && explains_all(suspect.program, table))
      return found(table, "counts-itself", "a cell counts itself among its neighbours, so ");
    std::vector<Rule::Table> rules = rules_near(asked_.table(), seen);
    // Guessing at the rule of every suspect would take minutes.
    if (!suspect.mistakes.empty() && rules.size() > 1)
      rules.resize(std::min<std::size_t>(rules.size(), 1 + kOutcomes));
    for (const Rule::Table& table : rules) {
      if (explains_all(suspect.program, table)) return found(table, "wrong-rule", "");
    }
    return std::nullopt;
  }

 private:
  bool explains_all(const FaultyProgram& program, const Rule::Table& rule) {
    const auto refuter = std::ranges::find_if_not(
        observations_,
        [&](const Observation& observation) { return reproduces(program, rule, observation); });
    if (refuter == observations_.end()) return true;
    std::rotate(observations_.begin(), refuter,
                refuter + 1);  // it may well refute the next one too
    return false;
  }

  std::vector<Observation> observations_;
  const Rule& asked_;
};

}  // namespace

std::vector<Diagnosis> diagnose(std::vector<Observation> observations, const Rule& asked,
                                const DiagnosisLimits& limits) {
  Inquiry inquiry(std::move(observations), asked);
  const std::vector<Suspect> all = suspects(limits);
  std::vector<Diagnosis> found;
  const auto keep = [&](std::optional<Diagnosis> diagnosis) {
    const auto has_same_codes = [&](const Diagnosis& other) {
      return std::ranges::equal(other.mistakes, diagnosis->mistakes, {}, &Mistake::code,
                                &Mistake::code);
    };
    if (diagnosis && std::ranges::none_of(found, has_same_codes))
      found.push_back(std::move(*diagnosis));
  };
  for (std::size_t count = 0; count <= limits.most_mistakes && found.empty(); ++count) {
    for (const Suspect& suspect : all) {
      if (suspect.mistakes.size() == count) keep(inquiry.with_asked_rule(suspect));
    }
    for (const Suspect& suspect : all) {
      if (suspect.mistakes.size() + 1 == count) keep(inquiry.with_other_rule(suspect));
    }
  }
  return found;
}

}  // namespace life
