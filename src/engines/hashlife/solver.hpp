#pragma once

#include <atomic>
#include <climits>
#include <deque>
#include <functional>
#include <optional>

#include "engines/hashlife/courses.hpp"
#include "engines/hashlife/stages.hpp"

namespace life {

/// Finds the futures of a store's squares, on any number of threads.
///
/// A thread that has tasks gives half of them to one that has none, and each then solves its
/// squares all the way down, in batches of its own. A thread that needs a result which another has
/// claimed waits, and meanwhile takes tasks of that level or lower, so no two can wait for each
/// other. They all stop only when the store must grow or be collected.
class Solver {
 public:
  using Id = NodeStore::Id;
  using Layers = NodeStore::Layers;
  /// Thrown when `keep_going` says no. The store stays sound, and keeps what was found.
  struct Interrupted {};

  Solver(NodeStore& store, Team& team, const Stepper& stepper, bool has_streams);

  /// The middle half of a square after 2^step generations, for a step of at most `level - 2`.
  Layers advance(Layers square, unsigned level, unsigned step,
                 const std::function<bool()>& keep_going);
  /// Makes room for more squares, if need be by freeing all but these.
  void make_room(Layers square, NodeStore::Need need);

 private:
  /// What the batch in hand one level up has asked of a level.
  struct Tier {
    std::vector<Id> nine;
    std::vector<Id> four;
    std::vector<Id> tasks;  ///< those among them that this thread has claimed, or was given
  };

  struct Worker {
    static constexpr int kBusy = 0;
    static constexpr int kPromised = INT_MIN;

    explicit Worker(Stages own) : stages(std::move(own)) {}

    Stages stages;
    std::vector<Tier> tiers;  ///< by level
    std::int64_t until_poll = 0;
    /// The highest level at which it would take tasks. Once it is given some, minus their level.
    alignas(64) std::atomic<int> offer = kBusy;
  };

  void work(Worker& worker, Id question, unsigned level);
  void answer(Worker& worker, std::span<const Id> questions, unsigned level);
  void solve_tasks(Worker& worker, unsigned level);
  void solve_batch(Worker& worker, std::span<const Id> batch, unsigned level);
  void glide_where_possible(Worker& worker, unsigned level);
  void give_away(std::vector<Id>& tasks, unsigned level);
  void help_until_known(Worker& worker, Id question, unsigned level);
  /// The only place where the store grows, and where a collection or an interruption happens. It
  /// leaves room for any stage of every thread. `work` counts squares solved.
  void safe_point(Worker& worker, std::size_t work);

  NodeStore& store_;
  Team& team_;
  std::optional<Courses> courses_;  // for StreamLife
  unsigned lowest_level_;
  std::size_t largest_batch_;
  std::size_t batch_ = 1;  // the largest in this step
  NodeStore::Need need_;
  Layers root_{};
  const std::function<bool()>* keep_going_ = nullptr;
  std::deque<Worker> workers_;
  std::atomic<bool> is_over_ = false;  // the step is done, or has failed
  alignas(64) std::atomic<unsigned> idle_ = 0;
};

}  // namespace life
