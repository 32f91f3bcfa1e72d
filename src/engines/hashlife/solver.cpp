#include "engines/hashlife/solver.hpp"

#include <algorithm>
#include <atomic>

#include "engines/hashlife/streams.hpp"

namespace life {
namespace {

/// Longer lists would push each other out of the first cache.
constexpr std::size_t kBatchPerThread = 256;
/// Fewer tasks than this are done before a thread has heard of them.
constexpr std::size_t kLeastTasksPerThread = 48;
/// A batch at every level must be kept by a collection, so a small store gets small ones.
constexpr std::uint64_t kBudgetPerTask = 1U << 16U;
/// How far ahead in a list its nodes are fetched.
constexpr std::size_t kAhead = 8;
/// The subject of a note that stands for two layers and their whole step. No step is as long.
constexpr unsigned kPair = Quadtree::kMaxLevel + 1;

/// The list grows if it must, and never shrinks.
template <class Item>
std::span<Item> first_of(std::vector<Item>& items, std::size_t count) {
  if (items.size() < count) items.resize(count);
  return {items.data(), count};
}

}  // namespace

NodeList Solver::Part::list(std::size_t keys_each) const {
  return NodeList(first_of(scratch.nodes, keys_each * tasks.size()).data(), user);
}

Solver::Solver(NodeStore& store, Team& team, const Stepper& stepper, bool has_streams)
    : store_(store),
      team_(team),
      stepper_(stepper),
      largest_batch_(
          std::clamp<std::size_t>(store.budget() / kBudgetPerTask, 1,
                                  kBatchPerThread * (team.size() == 1 ? 1 : 4 * team.size()))),
      scratch_(team.size()) {
  if (has_streams) courses_.emplace(store, stepper);
}

Solver::Layers Solver::advance(Layers square, unsigned level, unsigned step,
                               const std::function<bool()>& keep_going) try {
  root_ = square;
  keep_going_ = &keep_going;
  step_ = step;
  safe_point({1, 0}, 1);
  const Id question = pack(square, is_short(level));
  if (store_.result(question) == NodeStore::kUnknown) {
    first_of(tiers_, level + 1).back().tasks = {question};
    solve_tasks(level);
  }
  return store_.layers_of(store_.result(question));
} catch (...) {
  for (const Tier& tier : std::exchange(tiers_, {})) {
    for (const Id id : tier.tasks) {
      if (store_.result(id) == NodeStore::kClaimed) store_.result(id) = NodeStore::kUnknown;
    }
  }
  throw;
}

void Solver::make_room(Layers square, NodeStore::Need need) {
  if (store_.grow(need)) return;
  std::vector<Id> roots(square.begin(), square.end());
  for (const Tier& tier : tiers_) {
    for (const std::vector<Id>* questions : {&tier.nine, &tier.four, &tier.tasks}) {
      for (const Id id : *questions) {
        roots.push_back(id);
        if (store_.result(id) < NodeStore::kClaimed) roots.push_back(store_.result(id));
      }
    }
  }
  if (courses_) courses_->forget();
  store_.collect(roots, need);
}

void Solver::safe_point(NodeStore::Need need, std::size_t work) {
  constexpr std::int64_t kSquaresPerPoll = 2048;
  if ((until_poll_ -= static_cast<std::int64_t>(work)) < 0) {
    until_poll_ = kSquaresPerPoll;
    if (!(*keep_going_)()) throw Interrupted{};
  }
  if (!store_.has_room(need)) make_room(root_, need);
}

Solver::Id Solver::pack(Layers square, bool is_short_step) {
  if (!is_short_step && square[1] == 0) return square[0];
  return store_.intern(NodeStore::note(square[0], square[1], is_short_step ? step_ : kPair));
}

void Solver::solve_tasks(unsigned level) {
  std::vector<Id>& tasks = tiers_[level].tasks;
  const auto glides = [&](Id task) {
    Layers square = store_.layers_of(task);
    const auto axis = free_axis(square, level, courses_.value());
    safe_point(kGlideNeed, 1);
    if (axis) store_.result(task) = pack(glide(square, *axis, store_), false);
    return axis.has_value();
  };
  if (courses_ && !is_short(level)) std::erase_if(tasks, glides);
  for (std::span<const Id> rest = tasks; !rest.empty();) {
    // Even batches, so that the last is not too small to hide its waiting.
    const std::size_t size = rest.size() <= largest_batch_
                                 ? rest.size()
                                 : std::min(largest_batch_, (rest.size() + 1) / 2);
    solve_batch(rest.first(size), level);
    rest = rest.subspan(size);
  }
  tasks.clear();
}

/// Runs a stage for every task of a batch. What it claims becomes the tasks of the level below.
void Solver::share(std::span<const Id> batch, unsigned level, void (Solver::*stage)(const Part&)) {
  std::vector<Id>& tasks = tiers_[level - 1].tasks;
  const std::size_t parts = std::min(scratch_.size(), batch.size() / kLeastTasksPerThread);
  if (parts <= 1) {
    (this->*stage)({batch, 0, level, {}, scratch_[0]});
    if (!scratch_[0].claimed.empty()) std::swap(tasks, scratch_[0].claimed);
    return;
  }
  team_.run([&](unsigned member) {
    if (member >= parts) return;
    const std::size_t first = batch.size() * member / parts;
    const std::size_t end = batch.size() * (member + 1) / parts;
    (this->*stage)(
        {batch.subspan(first, end - first), first, level, {member, false}, scratch_[member]});
  });
  for (Scratch& scratch : scratch_) {
    tasks.insert(tasks.end(), scratch.claimed.begin(), scratch.claimed.end());
    scratch.claimed.clear();
  }
}

/// Nine overlapping squares of half the side go half the time, and four made of their results go
/// the other half. A shorter step spends no time on the nine.
void Solver::solve_batch(std::span<const Id> batch, unsigned level) {
  const std::size_t count = batch.size();
  const std::size_t need = courses_ ? 4 * count : count;  // for two layers and their notes
  if (level == leaf_level_ + 1) {
    safe_point({need, need}, count / 2);
    return share(batch, level, &Solver::step_lowest);
  }
  Tier& below = tiers_[level - 1];
  if (!is_short(level)) {
    safe_point({5 * need, 0}, count);
    below.nine.resize(9 * count);
    share(batch, level, &Solver::ask_nine);
    solve_tasks(level - 1);
  }
  safe_point({17 * need, level == leaf_level_ + 2 ? 9 * need : 0}, is_short(level) ? count : 0);
  below.four.resize(4 * count);
  share(batch, level, is_short(level) ? &Solver::ask_four_without_time : &Solver::ask_four);
  below.nine.clear();
  solve_tasks(level - 1);
  safe_point({need, 0}, 0);
  share(batch, level, &Solver::join);
  below.four.clear();
}

/// Has `make(in, out)` work on each layer, and makes questions or results of what it gives.
template <class Make>
void Solver::for_each_layer(const Part& part, std::span<const Id> in, std::span<Id> out, bool asks,
                            Make make) const {
  if (courses_ || (asks && is_short(part.level))) {
    const std::array layers{first_of(part.scratch.layers[0], in.size()),
                            first_of(part.scratch.layers[1], in.size())};
    for (std::size_t i = 0; i < in.size(); ++i)
      std::tie(layers[0][i], layers[1][i]) = std::tuple_cat(store_.layers_of(in[i]));
    in = layers[0];
    if (courses_) make(layers[1], first_of(part.scratch.second, out.size()));
  }
  make(in, out);
  pack(part, out, asks && is_short(part.level - 1));
  asks ? claim(part, out) : set_results(part, out);
}

/// Replaces squares of the first layer with notes, where a second layer or a short step needs one.
void Solver::pack(const Part& part, std::span<Id> first, bool is_short_step) const {
  if (!courses_ && !is_short_step) return;
  const std::span<const Id> second = first_of(part.scratch.second, first.size());
  NodeList list = part.list(9);
  for (std::size_t i = 0; i < first.size(); ++i) {
    const Id own = first[i];
    list.add(NodeStore::note(own, second[i], is_short_step ? step_ : kPair), first[i],
             (second[i] | (is_short_step ? own : 0)) != 0);
    first[i] = own;
  }
  list.intern(store_);
}

std::span<Solver::Id> Solver::results_of(const Part& part, std::span<const Id> questions) const {
  const NodeStore::Node* const nodes = &store_.nodes()[0];
  const std::span<Id> results = first_of(part.scratch.results, questions.size());
  std::ranges::transform(questions, results.begin(), [nodes](Id id) { return nodes[id].result; });
  return results;
}

void Solver::ask_nine(const Part& part) {
  const NodeStore::Node* const nodes = &store_.nodes()[0];
  const auto ninths = [&](std::span<const Id> squares, std::span<Id> nine) {
    const auto fetch = [&](std::size_t i) {
#pragma GCC unroll 4
      for (const Id corner : nodes[squares[i]].key) __builtin_prefetch(nodes + corner);
    };
    for (std::size_t i = 0; i < std::min(kAhead, squares.size()); ++i) fetch(i);
    NodeList list = part.list(5);
    for (std::size_t i = 0; i < squares.size(); ++i) {
      if (i + kAhead < squares.size()) fetch(i + kAhead);
      list.add_ninths(nodes, squares[i], &nine[9 * i]);
    }
    list.intern(store_);
  };
  for_each_layer(part, part.tasks, part.among(tiers_[part.level - 1].nine, 9), true, ninths);
}

void Solver::ask_four(const Part& part) {
  Tier& below = tiers_[part.level - 1];
  for_each_layer(part, results_of(part, part.among(below.nine, 9)), part.among(below.four, 4), true,
                 [&](std::span<const Id> nine, std::span<Id> four) {
                   part.list(4).intern_quarters(nine, four, store_);
                 });
}

void Solver::ask_four_without_time(const Part& part) {
  const bool middles_are_leaves = part.level == leaf_level_ + 2;
  const auto quarters = [&](std::span<const Id> squares, std::span<Id> four) {
    const std::span<Id> middles = first_of(part.scratch.ids, 9 * squares.size());
    NodeList list = part.list(9);
    part.scratch.blocks.clear();
    for (const Id square : squares) {
      for (const Id corner : store_.children(square)) __builtin_prefetch(&store_.children(corner));
    }
    for (std::size_t i = 0; i < squares.size(); ++i) {
      const auto grid = grandchildren(store_.children(squares[i]),
                                      [&](Id child) { return store_.children(child); });
#pragma GCC unroll 9
      for (std::size_t j = 0; j < 9; ++j) {
        const NodeStore::Quadrants block = block_at(grid, j / 3, j % 3);
        middles_are_leaves ? part.scratch.blocks.push_back(store_.leaves_of(block))
                           : list.add(store_.inner_quarters(block), middles[9 * i + j]);
      }
    }
    if (middles_are_leaves) step_blocks(part, 0);
    middles_are_leaves ? intern(part, part.scratch.stepped.data(), middles) : list.intern(store_);
    list.intern_quarters(middles, four, store_);
  };
  for_each_layer(part, part.tasks, part.among(tiers_[part.level - 1].four, 4), true, quarters);
}

void Solver::join(const Part& part) {
  const auto squares = [&](std::span<const Id> four, std::span<Id> joined) {
    NodeList list = part.list(1);
    for (std::size_t i = 0; i < joined.size(); ++i)
      list.add({four[4 * i], four[4 * i + 1], four[4 * i + 2], four[4 * i + 3]}, joined[i]);
    list.intern(store_);
  };
  for_each_layer(part, results_of(part, part.among(tiers_[part.level - 1].four, 4)),
                 first_of(part.scratch.ids, part.tasks.size()), false, squares);
}

/// Two layers are stepped as one, and then separated afresh.
void Solver::step_lowest(const Part& part) {
  Scratch& scratch = part.scratch;
  const std::size_t count = part.tasks.size();
  Leaf* merged = first_of(scratch.merged, courses_ ? 5 * count : 0).data();
  scratch.blocks.clear();
  for (const Id task : part.tasks) {
    const auto [first, second] = store_.layers_of(task);
    LeafBlock& block = scratch.blocks.emplace_back(store_.leaves_of(store_.children(first)));
    for (const Leaf* leaf : block) __builtin_prefetch(leaf);
    for (std::size_t i = 0; i < 4 && second != 0; ++i)
      block[i] = &(*merged++ = *block[i] | store_.leaf(store_.children(second)[i]));
  }
  step_blocks(part, 1U << std::min(step_, part.level - 2));
  const std::span<Id> results = first_of(scratch.ids, count);
  const bool splits = courses_ && !is_short(part.level);
  for (std::size_t i = 0; i < count && splits; ++i)
    merged[i] = take_backward_ships(scratch.blocks[i], scratch.stepped[i]);
  if (splits) intern(part, merged, first_of(scratch.second, count));
  intern(part, scratch.stepped.data(), results);
  if (splits) pack(part, results, false);
  set_results(part, results);
}

/// Leaves the middle of each of the part's blocks in `stepped`.
void Solver::step_blocks(const Part& part, unsigned generations) const {
  const std::vector<LeafBlock>& blocks = part.scratch.blocks;
  stepper_.step_leaves({blocks.data(), first_of(part.scratch.stepped, blocks.size()).data(),
                        blocks.size(), generations});
}

void Solver::intern(const Part& part, const Leaf* leaves, std::span<Id> ids) const {
  const auto lookups = first_of(part.scratch.leaves, ids.size());
  std::size_t filled = 0;
  for (Id& id : ids) {
    id = 0;
    lookups[filled].key = *leaves;
    lookups[filled].id = &id;
    filled += NodeStore::Leaves::is_empty(*leaves++) ? 0U : 1U;
  }
  store_.leaves().intern_all(lookups.first(filled), part.user);
}

/// Lists the questions that have no result, and marks them so that each is listed once. Two threads
/// may claim the same one, which only costs the time to find the same result twice.
void Solver::claim(const Part& part, std::span<const Id> questions) const {
  NodeStore::Node* const nodes = &store_.nodes()[0];
  Id* end = first_of(part.scratch.ids, questions.size()).data();
  Id unused = 0;
  for (const Id id : questions) {
    const bool is_new =
        std::atomic_ref(nodes[id].result).load(std::memory_order_relaxed) == NodeStore::kUnknown;
    const std::array<Id*, 2> targets{&unused, &nodes[id].result};
    std::atomic_ref(*targets[is_new ? 1 : 0]).store(NodeStore::kClaimed, std::memory_order_relaxed);
    *end = id;
    end += is_new ? 1 : 0;
  }
  part.scratch.claimed.assign(part.scratch.ids.data(), end);
}

void Solver::set_results(const Part& part, std::span<const Id> results) const {
  for (std::size_t i = 0; i < part.tasks.size(); ++i)
    std::atomic_ref(store_.result(part.tasks[i])).store(results[i], std::memory_order_relaxed);
}

}  // namespace life
