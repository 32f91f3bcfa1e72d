#pragma once

#include <span>
#include <vector>

#include "engines/hashlife/node_list.hpp"
#include "kernels/stepper.hpp"

namespace life {

/// The stages of Gosper's recursion, each for a batch of squares of one level. Each thread has its
/// own. One square after another, they would mostly wait for memory; in a batch, all the lookups
/// wait together.
///
/// A *question* is a square whose result is wanted, or a note for two layers, or for a step shorter
/// than the square's own. A *task* is a question that this thread has claimed. No stage makes room
/// in the store.
class Stages {
 public:
  using Id = NodeStore::Id;

  /// With `has_streams` it is StreamLife, which streams.hpp describes.
  Stages(NodeStore& store, const Stepper& stepper, bool has_streams)
      : store_(store), stepper_(stepper), has_streams_(has_streams) {}

  [[nodiscard]] bool is_short(unsigned level) const noexcept { return step + 2 < level; }
  /// The one number for a question, or a result.
  Id pack(NodeStore::Layers square, bool is_short_step);

  /// The nine overlapping squares of half the side, for the first half of the time.
  void ask_nine(std::span<const Id> tasks, std::span<Id> nine);
  /// The four that their results make, for the second half.
  void ask_four(std::span<const Id> nine, std::span<Id> four);
  /// For a short step, which spends no time on the nine.
  void ask_four_without_time(std::span<const Id> tasks, unsigned level, std::span<Id> four);
  /// Lists the questions that have no result and no owner, each once. False if all have results.
  bool claim(std::span<const Id> questions, std::vector<Id>& tasks);

  // These give the tasks their results.
  void join(std::span<const Id> tasks, std::span<const Id> four);
  void step_lowest(std::span<const Id> tasks);

  unsigned step = 0;  ///< of 2^step generations
  TableUser user;

 private:
  [[nodiscard]] NodeList new_list(std::size_t keys);
  template <class Make>
  void for_each_layer(std::span<const Id> in, bool has_notes, std::span<Id> out, bool is_short_step,
                      Make make);
  void pack_all(std::span<Id> first, bool is_short_step);
  [[nodiscard]] std::span<Id> results_of(std::span<const Id> questions);
  [[nodiscard]] Leaf* step_blocks(std::span<const LeafBlock> blocks, unsigned generations);
  void intern(const Leaf* leaves, std::span<Id> ids);
  void set_results(std::span<const Id> tasks, std::span<const Id> results) const;

  NodeStore& store_;
  Stepper stepper_;
  bool has_streams_;
  std::vector<NodeStore::Nodes::Lookup> lookups_;
  std::vector<NodeStore::Leaves::Lookup> leaf_lookups_;
  std::array<std::vector<Id>, 2> layers_;
  std::vector<Id> ids_, second_, results_;
  std::vector<LeafBlock> blocks_;
  std::vector<Leaf> merged_, stepped_;
};

}  // namespace life
