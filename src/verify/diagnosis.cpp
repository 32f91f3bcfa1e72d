#include "verify/diagnosis.hpp"

#include <algorithm>

#include "rules/neighbourhood.hpp"
#include "verify/mistakes.hpp"

namespace life {
namespace {

struct MistakeSet {
  FaultyProgram program;
  std::vector<const Hypothesis*> faults;

  [[nodiscard]] std::vector<Mistake> mistakes() const {
    std::vector<Mistake> all;
    all.reserve(faults.size());
    for (const Hypothesis* const fault : faults) all.push_back(fault->mistake);
    return all;
  }
};

bool makes_sense(const MistakeSet& set) {
  const FaultyProgram& program = set.program;
  const bool errs_at_edge = program.unseen_sides != 0 || program.skipped_sides != 0 ||
                            program.swaps_bounds || program.skips_beyond_square;
  if (program.update == FaultyProgram::Update::never) return set.faults.size() == 1;
  return !(program.beyond == FaultyProgram::Beyond::plane && errs_at_edge) &&
         (program.update == FaultyProgram::Update::at_once ||
          program.stale == FaultyProgram::Stale::nothing);
}

/// Every program with at most one mistake in each of its parts.
std::vector<MistakeSet> mistake_sets(const DiagnosisLimits& limits) {
  std::vector<MistakeSet> all(1);
  for (const Hypothesis& hypothesis : hypotheses()) {
    if (!limits.knows_starts && hypothesis.part >= Hypothesis::Part::axes) continue;
    for (std::size_t i = 0, so_far = all.size(); i < so_far; ++i) {
      const auto& faults = all[i].faults;
      if (faults.size() == limits.most_mistakes ||
          (!faults.empty() && faults.back()->part == hypothesis.part))
        continue;
      MistakeSet set{combined(all[i].program, hypothesis.program), faults};
      set.faults.push_back(&hypothesis);
      if (makes_sense(set)) all.push_back(std::move(set));
    }
  }
  return all;
}

/// A live cell that counts itself takes the outcome for one more neighbour.
Rule::Table counting_itself(const Rule::Table& asked) {
  const auto& entries = neighbourhood::entries_by_outcome();
  Rule::Table table;
  for (unsigned outcome = 0; outcome + 1 < neighbourhood::kOutcomes; ++outcome) {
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
  for (const Rule::Table& entries : neighbourhood::entries_by_outcome()) {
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

bool explains_all(const FaultyProgram& program, const Rule::Table& rule,
                  std::vector<Observation>& observations) {
  const auto refuter = std::ranges::find_if_not(observations, [&](const Observation& observation) {
    return reproduces(program, rule, observation);
  });
  if (refuter == observations.end()) return true;
  std::rotate(observations.begin(), refuter, refuter + 1);  // it may well refute the next one too
  return false;
}

std::optional<Diagnosis> with_other_rule(const MistakeSet& set, const Rule& asked,
                                         std::vector<Observation>& observations) {
  if (set.program.update == FaultyProgram::Update::never) return std::nullopt;
  SeenOutcomes seen;
  for (const Observation& observation : observations) {
    if (!learn_outcomes(set.program, observation, seen)) return std::nullopt;
  }
  const auto found = [&](const Rule::Table& table, auto mistake) {
    Diagnosis diagnosis{set.mistakes(), Rule(table)};
    diagnosis.mistakes.push_back(mistake(diagnosis.rule, asked));
    return diagnosis;
  };
  if (const Rule::Table table = counting_itself(asked.table());
      neighbourhood::is_totalistic(asked.table()) && explains_all(set.program, table, observations))
    return found(table, counts_itself);
  std::vector<Rule::Table> rules = rules_near(asked.table(), seen);
  // Guessing at the rule of every candidate would take minutes.
  if (!set.faults.empty() && rules.size() > 1)
    rules.resize(std::min<std::size_t>(rules.size(), 1 + neighbourhood::kOutcomes));
  for (const Rule::Table& table : rules) {
    if (explains_all(set.program, table, observations)) return found(table, wrong_rule);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Diagnosis> diagnose(std::vector<Observation> observations, const Rule& asked,
                                const DiagnosisLimits& limits) {
  std::ranges::stable_sort(observations, {}, &Observation::updates);
  const std::vector<MistakeSet> all = mistake_sets(limits);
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
    for (const MistakeSet& set : all) {
      if (set.faults.size() == count && explains_all(set.program, asked.table(), observations))
        keep(Diagnosis{set.mistakes(), asked});
    }
    for (const MistakeSet& set : all) {
      if (set.faults.size() + 1 == count) keep(with_other_rule(set, asked, observations));
    }
  }
  return found;
}

}  // namespace life
