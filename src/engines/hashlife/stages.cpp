#include "engines/hashlife/stages.hpp"

#include <algorithm>
#include <atomic>

#include "engines/hashlife/streams.hpp"

namespace life {
namespace {

/// How far ahead in a list its nodes are fetched.
constexpr std::size_t kAhead = 12;
/// The subject of a note that stands for two layers and their whole step. No step is as long.
constexpr unsigned kPair = Quadtree::kMaxLevel + 1;

/// The list grows if it must, and never shrinks.
template <class Item>
std::span<Item> first_of(std::vector<Item>& items, std::size_t count) {
  if (items.size() < count) items.resize(count);
  return {items.data(), count};
}

}  // namespace

NodeList Stages::new_list(std::size_t keys) {
  return NodeList(first_of(lookups_, keys).data(), user);
}

NodeStore::Id Stages::pack(NodeStore::Layers square, bool is_short_step) {
  if (!is_short_step && square[1] == 0) return square[0];
  return store_.intern(NodeStore::note(square[0], square[1], is_short_step ? step : kPair), user);
}

/// Has `make(in, out)` work on each layer, and leaves in `out` what stands for both.
template <class Make>
void Stages::for_each_layer(std::span<const Id> in, bool has_notes, std::span<Id> out,
                            bool is_short_step, Make make) {
  if (has_streams_ || has_notes) {
    const std::array layers{first_of(layers_[0], in.size()), first_of(layers_[1], in.size())};
    for (std::size_t i = 0; i < in.size(); ++i) {
      const NodeStore::Layers both = store_.layers_of(in[i]);
      layers[0][i] = both[0];
      layers[1][i] = both[1];
    }
    in = layers[0];
    if (has_streams_) make(layers[1], first_of(second_, out.size()));
  }
  make(in, out);
  if (has_streams_ || is_short_step) pack_all(out, is_short_step);
}

/// Replaces squares of the first layer with notes, where a second layer or a short step needs one.
void Stages::pack_all(std::span<Id> first, bool is_short_step) {
  const std::span<const Id> second = first_of(second_, first.size());
  NodeList list = new_list(first.size());
  for (std::size_t i = 0; i < first.size(); ++i) {
    const Id own = first[i];
    list.add(NodeStore::note(own, second[i], is_short_step ? step : kPair), first[i],
             (second[i] | (is_short_step ? own : 0)) != 0);
    first[i] = own;
  }
  list.intern(store_);
}

std::span<NodeStore::Id> Stages::results_of(std::span<const Id> questions) {
  NodeStore::Node* const nodes = &store_.nodes()[0];
  const std::span<Id> results = first_of(results_, questions.size());
  std::ranges::transform(questions, results.begin(),
                         [nodes](Id id) { return nodes[id].load_result(); });
  return results;
}

void Stages::ask_nine(std::span<const Id> tasks, std::span<Id> nine) {
  const NodeStore::Node* const nodes = &store_.nodes()[0];
  for_each_layer(tasks, false, nine, false, [&](std::span<const Id> squares, std::span<Id> ninths) {
    const auto fetch = [&](std::size_t i) {
#pragma GCC unroll 4
      for (const Id corner : nodes[squares[i]].key) __builtin_prefetch(nodes + corner);
    };
    for (std::size_t i = 0; i < std::min(kAhead, squares.size()); ++i) fetch(i);
    NodeList list = new_list(5 * squares.size());
    for (std::size_t i = 0; i < squares.size(); ++i) {
      if (i + kAhead < squares.size()) fetch(i + kAhead);
      list.add_ninths(nodes, squares[i], &ninths[9 * i]);
    }
    list.intern(store_);
  });
}

void Stages::ask_four(std::span<const Id> nine, std::span<Id> four) {
  for_each_layer(results_of(nine), false, four, false,
                 [&](std::span<const Id> grids, std::span<Id> quarters) {
                   new_list(quarters.size()).intern_quarters(grids, quarters, store_);
                 });
}

void Stages::ask_four_without_time(std::span<const Id> tasks, unsigned level, std::span<Id> four) {
  const bool middles_are_leaves = level == stepper_.leaf_level() + 2;
  for_each_layer(
      tasks, true, four, is_short(level - 1),
      [&](std::span<const Id> squares, std::span<Id> quarters) {
        const std::span<Id> middles = first_of(ids_, 9 * squares.size());
        NodeList list = new_list(middles.size());
        blocks_.clear();
        for (const Id square : squares) {
          for (const Id corner : store_.children(square))
            __builtin_prefetch(&store_.children(corner));
        }
        for (std::size_t i = 0; i < squares.size(); ++i) {
          const auto grid = grandchildren(store_.children(squares[i]),
                                          [&](Id child) { return store_.children(child); });
#pragma GCC unroll 9
          for (std::size_t j = 0; j < 9; ++j) {
            const NodeStore::Quadrants block = block_at(grid, j / 3, j % 3);
            middles_are_leaves ? blocks_.push_back(store_.leaves_of(block))
                               : list.add(store_.inner_quarters(block), middles[9 * i + j]);
          }
        }
        middles_are_leaves ? intern(step_blocks(blocks_, 0), middles) : list.intern(store_);
        list.intern_quarters(middles, quarters, store_);
      });
}

void Stages::join(std::span<const Id> tasks, std::span<const Id> four) {
  const std::span<Id> results = first_of(ids_, tasks.size());
  for_each_layer(
      results_of(four), false, results, false,
      [&](std::span<const Id> parts, std::span<Id> joined) {
        NodeList list = new_list(joined.size());
        for (std::size_t i = 0; i < joined.size(); ++i)
          list.add({parts[4 * i], parts[4 * i + 1], parts[4 * i + 2], parts[4 * i + 3]}, joined[i]);
        list.intern(store_);
      });
  set_results(tasks, results);
}

/// Two layers are stepped as one, and then separated afresh.
void Stages::step_lowest(std::span<const Id> tasks) {
  const unsigned level = stepper_.leaf_level() + 1;
  const std::size_t count = tasks.size();
  const std::span<LeafBlock> blocks = first_of(blocks_, count);
  Leaf* spare = first_of(merged_, has_streams_ ? 5 * count : 0).data();
  for (std::size_t task = 0; task < count; ++task) {
    const auto [first, second] = store_.layers_of(tasks[task]);
    LeafBlock& block = blocks[task] = store_.leaves_of(store_.children(first));
    for (const Leaf* leaf : block) __builtin_prefetch(leaf);
    for (std::size_t i = 0; i < 4 && second != 0; ++i)
      block[i] = &(*spare++ = *block[i] | store_.leaf(store_.children(second)[i]));
  }
  Leaf* const middles = step_blocks(blocks, 1U << std::min(step, level - 2));
  const std::span<Id> results = first_of(ids_, count);
  const bool splits = has_streams_ && !is_short(level);
  for (std::size_t i = 0; i < count && splits; ++i)
    spare[i] = take_backward_ships(blocks[i], middles[i]);
  if (splits) intern(spare, first_of(second_, count));
  intern(middles, results);
  if (splits) pack_all(results, false);
  set_results(tasks, results);
}

Leaf* Stages::step_blocks(std::span<const LeafBlock> blocks, unsigned generations) {
  Leaf* const middles = first_of(stepped_, blocks.size()).data();
  stepper_.step_leaves({blocks.data(), middles, blocks.size(), generations});
  return middles;
}

void Stages::intern(const Leaf* leaves, std::span<Id> ids) {
  const auto lookups = first_of(leaf_lookups_, ids.size());
  std::size_t filled = 0;
  for (Id& id : ids) {
    id = 0;
    lookups[filled].key = *leaves;
    lookups[filled].id = &id;
    filled += NodeStore::Leaves::is_empty(*leaves++) ? 0U : 1U;
  }
  store_.leaves().intern_all(lookups.first(filled), user);
}

bool Stages::claim(std::span<const Id> questions, std::vector<Id>& tasks) {
  NodeStore::Node* const nodes = &store_.nodes()[0];
  tasks.reserve(questions.size());
  // Most have results, in no order that a branch could predict.
  Id* const open = first_of(ids_, questions.size()).data();
  std::size_t count = 0;
  for (const Id id : questions) {
    open[count] = id;
    count += nodes[id].load_result() >= NodeStore::kClaimed ? 1U : 0U;
  }
  std::size_t won = 0;
  for (const Id id : std::span(open, count)) {
    Id before = NodeStore::kUnknown;
    if (user.is_alone) {
      before = std::exchange(nodes[id].result, NodeStore::kClaimed);
    } else {
      std::atomic_ref(nodes[id].result).compare_exchange_strong(before, NodeStore::kClaimed);
    }
    open[won] = id;
    won += before == NodeStore::kUnknown ? 1U : 0U;
  }
  tasks.assign(open, open + won);
  return count > 0;
}

void Stages::set_results(std::span<const Id> tasks, std::span<const Id> results) const {
  NodeStore::Node* const nodes = &store_.nodes()[0];
  for (std::size_t i = 0; i < tasks.size(); ++i) nodes[tasks[i]].store_result(results[i]);
}

}  // namespace life
