#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engines/hashlife/courses.hpp"
#include "engines/hashlife/node_list.hpp"

namespace life {

/// Gosper's recursion, for a batch of squares of one level at a time.
///
/// One square after another, it would spend most of its time waiting for memory. The squares of a
/// batch do not depend on each other, so their lookups can all wait together, and a large batch is
/// shared among threads. Threads meet after each stage, and only then can the store grow.
class Solver {
 public:
  using Id = NodeStore::Id;
  using Layers = NodeStore::Layers;
  /// Thrown when `keep_going` says no. The store stays sound, and keeps what was found.
  struct Interrupted {};

  /// With `has_streams` it is StreamLife, which streams.hpp describes.
  Solver(NodeStore& store, Team& team, const Stepper& stepper, bool has_streams);

  /// The middle half of a square after 2^step generations, for a step of at most `level - 2`.
  Layers advance(Layers square, unsigned level, unsigned step,
                 const std::function<bool()>& keep_going);
  /// Makes room for more squares, if need be by freeing all but these.
  void make_room(Layers square, NodeStore::Need need);

 private:
  /// What the batch in hand one level up has asked of a level. A question is a square, or a note
  /// for two layers, or for a step shorter than the square's own.
  struct Tier {
    std::vector<Id> nine;   ///< the overlapping ninths of each square, for the first half step
    std::vector<Id> four;   ///< its quarters, for the second
    std::vector<Id> tasks;  ///< the questions among those that have no result yet, each once
  };

  /// One thread's lists.
  struct alignas(64) Scratch {
    std::vector<NodeStore::Nodes::Lookup> nodes;
    std::vector<NodeStore::Leaves::Lookup> leaves;
    std::array<std::vector<Id>, 2> layers;
    std::vector<Id> ids, second, results, claimed;
    std::vector<LeafBlock> blocks;
    std::vector<Leaf> merged, stepped;
  };

  /// One thread's part of a batch: tasks `first` to `first + tasks.size() - 1`.
  struct Part {
    std::span<const Id> tasks;
    std::size_t first;
    unsigned level;
    TableUser user;
    Scratch& scratch;

    [[nodiscard]] NodeList list(std::size_t keys_each) const;
    /// Its share of a list that has `each` entries for every task.
    [[nodiscard]] std::span<Id> among(std::vector<Id>& all, std::size_t each) const {
      return std::span(all).subspan(each * first, each * tasks.size());
    }
  };

  /// The only place where a collection or an interruption happens. `work` counts squares solved.
  void safe_point(NodeStore::Need need, std::size_t work);
  [[nodiscard]] bool is_short(unsigned level) const noexcept { return step_ + 2 < level; }
  Id pack(Layers square, bool is_short_step);
  void solve_tasks(unsigned level);
  void solve_batch(std::span<const Id> batch, unsigned level);
  void share(std::span<const Id> batch, unsigned level, void (Solver::*stage)(const Part&));

  // The stages.
  void ask_nine(const Part& part);
  void ask_four(const Part& part);
  void ask_four_without_time(const Part& part);
  void join(const Part& part);
  void step_lowest(const Part& part);

  template <class Make>
  void for_each_layer(const Part& part, std::span<const Id> in, std::span<Id> out, bool asks,
                      Make make) const;
  void pack(const Part& part, std::span<Id> first, bool is_short_step) const;
  [[nodiscard]] std::span<Id> results_of(const Part& part, std::span<const Id> questions) const;
  void step_blocks(const Part& part, unsigned generations) const;
  void intern(const Part& part, const Leaf* leaves, std::span<Id> ids) const;
  void claim(const Part& part, std::span<const Id> questions) const;
  void set_results(const Part& part, std::span<const Id> results) const;

  NodeStore& store_;
  Team& team_;
  Stepper stepper_;
  std::optional<Courses> courses_;  // for StreamLife
  unsigned leaf_level_ = stepper_.leaf_level();
  std::size_t largest_batch_;
  unsigned step_ = 0;
  Layers root_{};
  const std::function<bool()>* keep_going_ = nullptr;
  std::int64_t until_poll_ = 0;
  std::vector<Tier> tiers_;       // by level
  std::vector<Scratch> scratch_;  // by member of the team
};

}  // namespace life
