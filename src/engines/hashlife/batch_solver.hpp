#pragma once

#include <span>
#include <vector>

#include "engines/hashlife/node_list.hpp"
#include "engines/hashlife/solver.hpp"
#include "kernels/stepper.hpp"

namespace life {

/// Gosper's recursion, for a batch of squares of one level at a time.
///
/// One square after another, it would spend most of its time waiting for memory. The squares of a
/// batch do not depend on each other, so their lookups can all wait together, and a large batch is
/// shared among threads. Threads meet after each stage, and only then can the store grow.
class BatchSolver final : public Solver {
 public:
  BatchSolver(NodeStore& store, Team& team, Stepper stepper);

 private:
  /// What the batch in hand one level up has asked of a level. A question is a square, or for a
  /// step shorter than the square's own, a note about it.
  struct Tier {
    std::vector<Id> nine;   ///< the overlapping ninths of each square, for the first half step
    std::vector<Id> four;   ///< its quarters, for the second
    std::vector<Id> tasks;  ///< the questions among those that have no result yet, each once
  };
  /// One thread's lists.
  struct alignas(64) Scratch {
    std::vector<NodeStore::Nodes::Lookup> nodes;
    std::vector<NodeStore::Leaves::Lookup> leaves;
    std::vector<Id> ids;
    std::vector<LeafBlock> blocks;
    std::vector<Leaf> stepped;
    std::vector<Id> claimed;
  };
  /// One thread's part of a batch: tasks `first` to `first + tasks.size() - 1`.
  struct Part {
    std::span<const Id> tasks;
    std::size_t first;
    TableUser user;
    Scratch& scratch;

    [[nodiscard]] NodeList list(std::size_t keys_each) const;
  };

  Layers solve(Layers square, unsigned level, unsigned step) override;
  void list_roots(std::vector<Id>& roots) const override;
  void drop_claims() noexcept;

  [[nodiscard]] bool is_short(unsigned level) const noexcept { return step_ + 2 < level; }
  void solve_tasks(unsigned level);
  void solve_batch(std::span<const Id> batch, unsigned level);
  template <class Stage>
  void share(std::span<const Id> batch, unsigned level, Stage stage);

  // The stages.
  void ask_nine(const Part& part, Tier& below) const;
  void ask_four(const Part& part, Tier& below) const;
  void ask_four_without_time(const Part& part, unsigned level, Tier& below) const;
  void join(const Part& part, const Tier& below) const;
  void step_lowest(const Part& part) const;

  void step_blocks(const Part& part, unsigned generations, std::span<Id> ids) const;
  void claim(const Part& part, std::span<const Id> questions) const;
  void set_results(const Part& part, std::span<const Id> results) const;

  Team& team_;
  Stepper stepper_;
  unsigned leaf_level_;
  std::size_t largest_batch_;
  unsigned step_ = 0;
  std::vector<Tier> tiers_;       // by level
  std::vector<Scratch> scratch_;  // by member of the team
};

}  // namespace life
