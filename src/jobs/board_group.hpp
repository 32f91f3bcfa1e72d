#pragma once

#include <optional>

#include "engines/ensemble/ensemble.hpp"
#include "jobs/ordered_map.hpp"

namespace life {

/// Whether an ensemble can run boards of both rules at once.
[[nodiscard]] bool can_share_ensemble(const Rule& a, const Rule& b);

/// The boards that one ensemble runs, and their rules.
class BoardGroup {
 public:
  explicit BoardGroup(const Topology& topology) : boards{topology.size()}, topology_(topology) {}

  /// Each board must be given its rule, in their order and before any runs.
  void add_rule(const Rule& rule);
  /// The same rule as the board before.
  void repeat_rule() { rule_of_.push_back(rules_.size() - 1); }

  /// `generations` has one count for all the boards, or one for each.
  std::vector<Ensemble::End> advance(std::span<const std::uint64_t> generations, OrderedMap& map);
  std::vector<Ensemble::End> run_until_stable(std::uint64_t limit, OrderedMap& map);

  [[nodiscard]] const Topology& topology() const noexcept { return topology_; }

  Boards boards;

 private:
  std::vector<Ensemble::End> run(std::span<const std::uint64_t> generations, bool until_stable,
                                 OrderedMap& map);
  [[nodiscard]] std::vector<std::uint64_t> own_rules() const;

  Topology topology_;
  std::vector<Rule> rules_;           // each that differs from the one before
  std::vector<std::size_t> rule_of_;  // for each board
  std::optional<Ensemble> ensemble_;
};

/// How many boards a thread should take at once, if each gives `frames` frames on its way. 0 if
/// even a word's worth would take too much memory.
[[nodiscard]] std::uint64_t ensemble_group_size(Size size, std::uint64_t boards,
                                                const Integer& generations, const Integer& frames,
                                                const Resources& resources);
/// As `life run` ends a start that is run alone, with `--keep-unsettled`.
[[nodiscard]] Frame run_alone(const Frame& start, const Integer& generations, bool until_stable,
                              const Resources& resources);

}  // namespace life
