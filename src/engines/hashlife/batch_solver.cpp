#include "engines/hashlife/batch_solver.hpp"

#include <algorithm>
#include <atomic>

#include "pattern/quadtree.hpp"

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

template <class Item>
void make_at_least(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

NodeList BatchSolver::Part::list(std::size_t keys_each) const {
  make_at_least(scratch.nodes, keys_each * tasks.size());
  return NodeList(scratch.nodes.data(), user);
}

BatchSolver::BatchSolver(NodeStore& store, Team& team, Stepper stepper)
    : Solver(store),
      team_(team),
      stepper_(std::move(stepper)),
      leaf_level_(stepper_.leaf_level()),
      largest_batch_(
          std::clamp<std::size_t>(store.budget() / kBudgetPerTask, 1,
                                  kBatchPerThread * (team.size() == 1 ? 1 : 4 * team.size()))),
      scratch_(team.size()) {}

Solver::Layers BatchSolver::solve(Layers square, unsigned level, unsigned step) {
  step_ = step;
  make_at_least(tiers_, level + 1);
  safe_point({1, 0}, 1);
  const Id question =
      is_short(level) ? store().intern(NodeStore::note(square[0], 0, step)) : square[0];
  if (store().result(question) == NodeStore::kUnknown) {
    tiers_[level].tasks = {question};
    try {
      solve_tasks(level);
    } catch (...) {
      drop_claims();
      throw;
    }
  }
  return {store().result(question), 0};
}

void BatchSolver::list_roots(std::vector<Id>& roots) const {
  for (const Tier& tier : tiers_) {
    for (const std::vector<Id>* questions : {&tier.nine, &tier.four, &tier.tasks}) {
      for (const Id id : *questions) {
        roots.push_back(id);
        if (store().result(id) < NodeStore::kClaimed) roots.push_back(store().result(id));
      }
    }
  }
}

void BatchSolver::drop_claims() noexcept {
  for (Tier& tier : tiers_) {
    for (const Id id : tier.tasks) {
      if (store().result(id) == NodeStore::kClaimed) store().result(id) = NodeStore::kUnknown;
    }
    tier = {};
  }
}

void BatchSolver::solve_tasks(unsigned level) {
  std::vector<Id>& tasks = tiers_[level].tasks;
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
template <class Stage>
void BatchSolver::share(std::span<const Id> batch, unsigned level, Stage stage) {
  std::vector<Id>& tasks = tiers_[level - 1].tasks;
  const std::size_t parts = std::min(scratch_.size(), batch.size() / kLeastTasksPerThread);
  if (parts <= 1) {
    stage(Part{batch, 0, {}, scratch_[0]});
    if (!scratch_[0].claimed.empty()) std::swap(tasks, scratch_[0].claimed);
    return;
  }
  team_.run([&](unsigned member) {
    if (member >= parts) return;
    const std::size_t first = batch.size() * member / parts;
    const std::size_t end = batch.size() * (member + 1) / parts;
    stage(Part{batch.subspan(first, end - first), first, {member, false}, scratch_[member]});
  });
  for (Scratch& scratch : scratch_) {
    tasks.insert(tasks.end(), scratch.claimed.begin(), scratch.claimed.end());
    scratch.claimed.clear();
  }
}

/// Nine overlapping squares of half the side go half the time, and four made of their results go
/// the other half. A shorter step spends no time on the nine.
void BatchSolver::solve_batch(std::span<const Id> batch, unsigned level) {
  const std::size_t count = batch.size();
  if (level == leaf_level_ + 1) {
    safe_point({0, count}, count / 2);
    return share(batch, level, [&](const Part& part) { step_lowest(part); });
  }
  Tier& below = tiers_[level - 1];
  if (is_short(level)) {
    safe_point({17 * count, level == leaf_level_ + 2 ? 9 * count : 0}, count);
    below.four.resize(4 * count);
    share(batch, level, [&](const Part& part) { ask_four_without_time(part, level, below); });
  } else {
    safe_point({5 * count, 0}, count);
    below.nine.resize(9 * count);
    share(batch, level, [&](const Part& part) { ask_nine(part, below); });
    solve_tasks(level - 1);
    safe_point({4 * count, 0}, 0);
    below.four.resize(4 * count);
    share(batch, level, [&](const Part& part) { ask_four(part, below); });
    below.nine.clear();
  }
  solve_tasks(level - 1);
  safe_point({count, 0}, 0);
  share(batch, level, [&](const Part& part) { join(part, below); });
  below.four.clear();
}

void BatchSolver::ask_nine(const Part& part, Tier& below) const {
  const NodeStore::Node* const nodes = &store().nodes()[0];
  const std::span<const Id> tasks = part.tasks;
  const std::span<Id> questions = std::span(below.nine).subspan(9 * part.first, 9 * tasks.size());
  const auto fetch = [&](std::size_t task) {
#pragma GCC unroll 4
    for (const Id corner : nodes[tasks[task]].key) __builtin_prefetch(nodes + corner);
  };
  for (std::size_t i = 0; i < std::min(kAhead, tasks.size()); ++i) fetch(i);
  NodeList list = part.list(5);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (i + kAhead < tasks.size()) fetch(i + kAhead);
    list.add_ninths(nodes, tasks[i], &questions[9 * i]);
  }
  list.intern(store());
  claim(part, questions);
}

void BatchSolver::ask_four(const Part& part, Tier& below) const {
  const NodeStore::Node* const nodes = &store().nodes()[0];
  const std::size_t count = part.tasks.size();
  const std::span<Id> questions = std::span(below.four).subspan(4 * part.first, 4 * count);
  NodeList list = part.list(4);
  for (std::size_t i = 0; i < count; ++i) {
    const Id* const asked = &below.nine[9 * (part.first + i)];
    std::array<Id, 9> nine{};
#pragma GCC unroll 9
    for (std::size_t j = 0; j < 9; ++j) nine[j] = nodes[asked[j]].result;
    list.add_quarters(nine, &questions[4 * i]);
  }
  list.intern(store());
  claim(part, questions);
}

void BatchSolver::ask_four_without_time(const Part& part, unsigned level, Tier& below) const {
  NodeStore& squares = store();
  const std::size_t count = part.tasks.size();
  const bool middles_are_leaves = level == leaf_level_ + 2;
  make_at_least(part.scratch.ids, 9 * count);
  const std::span<Id> middles(part.scratch.ids.data(), 9 * count);
  NodeList list = part.list(9);
  part.scratch.blocks.clear();
  for (const Id task : part.tasks) {
    for (const Id corner : squares.children(squares.children(task)[0]))
      __builtin_prefetch(&squares.children(corner));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const auto grid = grandchildren(squares.children(squares.children(part.tasks[i])[0]),
                                    [&](Id child) { return squares.children(child); });
#pragma GCC unroll 9
    for (std::size_t j = 0; j < 9; ++j) {
      const Quadrants block = block_at(grid, j / 3, j % 3);
      if (middles_are_leaves) {
        part.scratch.blocks.push_back(squares.leaves_of(block));
      } else {
        list.add(squares.inner_quarters(block), middles[9 * i + j]);
      }
    }
  }
  if (middles_are_leaves) {
    step_blocks(part, 0, middles);
  } else {
    list.intern(squares);
  }

  const std::span<Id> questions = std::span(below.four).subspan(4 * part.first, 4 * count);
  for (std::size_t i = 0; i < count; ++i) {
    std::array<Id, 9> nine{};
    std::copy_n(&middles[9 * i], 9, nine.begin());
    list.add_quarters(nine, &questions[4 * i]);
  }
  list.intern(squares);
  if (is_short(level - 1)) {
    for (Id& id : questions) list.add(NodeStore::note(id, 0, step_), id, id != 0);
    list.intern(squares);
  }
  claim(part, questions);
}

void BatchSolver::join(const Part& part, const Tier& below) const {
  const NodeStore::Node* const nodes = &store().nodes()[0];
  const std::size_t count = part.tasks.size();
  make_at_least(part.scratch.ids, count);
  NodeList list = part.list(1);
  for (std::size_t i = 0; i < count; ++i) {
    const Id* const four = &below.four[4 * (part.first + i)];
    list.add({nodes[four[0]].result, nodes[four[1]].result, nodes[four[2]].result,
              nodes[four[3]].result},
             part.scratch.ids[i]);
  }
  list.intern(store());
  set_results(part, part.scratch.ids);
}

void BatchSolver::step_lowest(const Part& part) const {
  const NodeStore& squares = store();
  const unsigned level = leaf_level_ + 1;
  part.scratch.blocks.clear();
  for (const Id task : part.tasks) {
    const Id square = is_short(level) ? squares.children(task)[0] : task;
    part.scratch.blocks.push_back(squares.leaves_of(squares.children(square)));
    for (const Leaf* leaf : part.scratch.blocks.back()) __builtin_prefetch(leaf);
  }
  make_at_least(part.scratch.ids, part.tasks.size());
  step_blocks(part, 1U << std::min(step_, level - 2), part.scratch.ids);
  set_results(part, part.scratch.ids);
}

/// Steps the part's blocks of leaves, and stores the middle of each.
void BatchSolver::step_blocks(const Part& part, unsigned generations, std::span<Id> ids) const {
  Scratch& scratch = part.scratch;
  const std::size_t count = scratch.blocks.size();
  make_at_least(scratch.stepped, count);
  make_at_least(scratch.leaves, count);
  stepper_.step_leaves({scratch.blocks.data(), scratch.stepped.data(), count, generations});
  std::size_t filled = 0;
  for (std::size_t i = 0; i < count; ++i) {
    ids[i] = 0;
    scratch.leaves[filled].key = scratch.stepped[i];
    scratch.leaves[filled].id = &ids[i];
    filled += NodeStore::Leaves::is_empty(scratch.stepped[i]) ? 0U : 1U;
  }
  store().leaves().intern_all({scratch.leaves.data(), filled}, part.user);
}

/// Lists the questions that have no result, and marks them so that each is listed once. Two threads
/// may claim the same one, which only costs the time to find the same result twice.
void BatchSolver::claim(const Part& part, std::span<const Id> questions) const {
  NodeStore::Node* const nodes = &store().nodes()[0];
  make_at_least(part.scratch.ids, questions.size());
  Id* end = part.scratch.ids.data();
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

void BatchSolver::set_results(const Part& part, std::span<const Id> results) const {
  for (std::size_t i = 0; i < part.tasks.size(); ++i)
    std::atomic_ref(store().result(part.tasks[i])).store(results[i], std::memory_order_relaxed);
}

}  // namespace life
