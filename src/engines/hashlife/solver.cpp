#include "engines/hashlife/solver.hpp"

#include <algorithm>

#include "engines/hashlife/streams.hpp"

namespace life {
namespace {

/// Longer lists would push each other out of the first cache.
constexpr std::size_t kLargestBatch = 256;
/// A batch at every level must be kept by a collection, so a small store gets small ones.
constexpr std::uint64_t kBudgetPerTask = 1U << 16U;
/// A pattern with fewer nodes is done before a thread has started.
constexpr std::size_t kLeastNodesForThreads = 4096;
/// Less work than this many of the lowest squares is done before another core has heard of it.
constexpr std::size_t kLeastWorkToShare = 96;

/// Ends a thread's work once the step is over.
struct Abandoned {};

}  // namespace

Solver::Solver(NodeStore& store, Team& team, const Stepper& stepper, bool has_streams)
    : store_(store),
      team_(team),
      lowest_level_(stepper.leaf_level() + 1),
      largest_batch_(std::clamp<std::size_t>(store.budget() / kBudgetPerTask / team.size(), 1,
                                             kLargestBatch)) {
  if (has_streams) courses_.emplace(store, stepper);
  for (unsigned member = 0; member < team.size(); ++member)
    workers_.emplace_back(Stages(store, stepper, has_streams));
}

Solver::Layers Solver::advance(Layers square, unsigned level, unsigned step,
                               const std::function<bool()>& keep_going) try {
  root_ = square;
  keep_going_ = &keep_going;
  is_over_ = false;
  idle_ = 0;
  const bool is_alone = team_.size() == 1 || store_.nodes().end() < kLeastNodesForThreads;
  // A small pattern has small batches, and then needs no room for large ones.
  batch_ = std::min<std::size_t>(largest_batch_, store_.nodes().end() / 8 + 8);
  const std::size_t squares = batch_ * (courses_ ? 4 : 1) * (is_alone ? 1 : team_.size());
  need_ = {17 * squares, 9 * squares};
  if (courses_) courses_->reserve = need_;
  make_room(root_, need_);
  for (unsigned member = 0; Worker & worker : workers_) {
    worker.offer = Worker::kBusy;
    worker.stages.step = step;
    worker.stages.user = {member++, is_alone};
    worker.tiers.resize(std::max<std::size_t>(worker.tiers.size(), level + 1));
  }
  const Id question = workers_[0].stages.pack(square, workers_[0].stages.is_short(level));
  workers_[0].tiers[level].four = {question};
  if (is_alone) work(workers_[0], question, level);
  if (!is_alone) team_.run([&](unsigned member) { work(workers_[member], question, level); });
  workers_[0].tiers[level].four.clear();
  return store_.layers_of(store_.result(question));
} catch (...) {
  for (Worker& worker : workers_) {
    for (const Tier& tier : std::exchange(worker.tiers, {})) {
      for (const Id id : tier.tasks) {
        if (store_.result(id) == NodeStore::kClaimed) store_.result(id) = NodeStore::kUnknown;
      }
    }
  }
  throw;
}

void Solver::work(Worker& worker, Id question, unsigned level) try {
  if (worker.stages.user.member != 0) return help_until_known(worker, question, level);
  answer(worker, {&question, 1}, level);
  is_over_ = true;
} catch (const Abandoned&) {
  return;
} catch (...) {
  is_over_ = true;
  throw;
}

void Solver::make_room(Layers square, NodeStore::Need need) {
  if (!store_.grow(need)) {
    std::vector<Id> roots(square.begin(), square.end());
    for (const Worker& worker : workers_) {
      for (const Tier& tier : worker.tiers) {
        for (const std::vector<Id>* questions : {&tier.nine, &tier.four, &tier.tasks}) {
          for (const Id id : *questions) {
            roots.push_back(id);
            if (store_.result(id) < NodeStore::kClaimed) roots.push_back(store_.result(id));
          }
        }
      }
    }
    if (courses_) courses_->forget();
    store_.collect(roots, need);
  }
  if (courses_) courses_->follow_store();
}

void Solver::safe_point(Worker& worker, std::size_t work) {
  constexpr std::int64_t kSquaresPerPoll = 2048;
  const auto [member, is_alone] = worker.stages.user;
  if (member == 0 && (worker.until_poll -= static_cast<std::int64_t>(work)) < 0) {
    worker.until_poll = kSquaresPerPoll;
    if (!(*keep_going_)()) throw Interrupted{};
  }
  // The first member sees the same shortage at its own next safe point.
  for (Backoff backoff;; backoff.wait()) {
    if (member != 0) team_.stand_by_if_asked(member);
    if (is_over_.load(std::memory_order_relaxed)) throw Abandoned{};
    if (store_.has_room(need_)) return;
    if (member != 0) continue;
    const auto grow = [this] {
      try {
        make_room(root_, need_);
      } catch (...) {
        is_over_ = true;  // before the others go on
        throw;
      }
    };
    return is_alone ? grow() : team_.while_others_stand_by(grow);
  }
}

/// Returns once all the questions have results.
void Solver::answer(Worker& worker, std::span<const Id> questions, unsigned level) {
  if (!worker.stages.claim(questions, worker.tiers[level].tasks)) return;
  solve_tasks(worker, level);
  if (worker.stages.user.is_alone) return;
  for (const Id id : questions) {
    if (store_.nodes()[id].load_result() >= NodeStore::kClaimed)
      help_until_known(worker, id, level);
  }
}

void Solver::help_until_known(Worker& worker, Id question, unsigned level) {
  constexpr std::size_t kSquaresEachWait = 4;
  for (bool is_known = false; !is_known;) {
    int offer = static_cast<int>(level);
    worker.offer.store(offer, std::memory_order_release);
    ++idle_;
    for (Backoff backoff; (offer = worker.offer.load(std::memory_order_acquire)) > 0 ||
                          offer == Worker::kPromised;) {
      is_known = store_.nodes()[question].load_result() < NodeStore::kClaimed;
      if (is_known && offer > 0 && worker.offer.compare_exchange_strong(offer, Worker::kBusy)) {
        --idle_;
        return;
      }
      safe_point(worker, backoff.wait() ? kLargestBatch : kSquaresEachWait);
    }
    solve_tasks(worker, static_cast<unsigned>(-offer));
    is_known = store_.nodes()[question].load_result() < NodeStore::kClaimed;
  }
}

/// Tasks lie in the order of their places, so the halves of a list have few squares in common.
void Solver::give_away(std::vector<Id>& tasks, unsigned level) {
  constexpr unsigned kMostDoublings = 8;
  for (Worker& other : workers_) {
    const unsigned idle = idle_.load(std::memory_order_relaxed);
    if (idle == 0 || tasks.size() < 2 ||
        tasks.size() << std::min(level - lowest_level_, kMostDoublings) < kLeastWorkToShare)
      return;
    int offer = other.offer.load(std::memory_order_relaxed);
    if (offer < static_cast<int>(level) ||
        !other.offer.compare_exchange_strong(offer, Worker::kPromised))
      continue;
    --idle_;
    const std::size_t kept = (tasks.size() + 1) / 2;
    other.tiers[level].tasks.assign(tasks.begin() + static_cast<std::ptrdiff_t>(kept), tasks.end());
    tasks.resize(kept);
    other.offer.store(-static_cast<int>(level), std::memory_order_release);
  }
}

void Solver::glide_where_possible(Worker& worker, unsigned level) {
  const TableUser user = worker.stages.user;
  std::erase_if(worker.tiers[level].tasks, [&](Id task) {
    Layers square = store_.layers_of(task);
    safe_point(worker, 1);
    const auto axis = free_axis(square, level, courses_.value(), user);
    safe_point(worker, 0);
    if (axis)
      store_.nodes()[task].store_result(
          worker.stages.pack(glide(square, *axis, store_, user), false));
    return axis.has_value();
  });
}

void Solver::solve_tasks(Worker& worker, unsigned level) {
  std::vector<Id>& tasks = worker.tiers[level].tasks;
  if (idle_.load(std::memory_order_relaxed) > 0) give_away(tasks, level);
  if (courses_ && !worker.stages.is_short(level)) glide_where_possible(worker, level);
  while (!tasks.empty()) {
    // Even batches, so that the last is not too small to hide its waiting.
    const std::size_t size =
        tasks.size() <= batch_ ? tasks.size() : std::min(batch_, (tasks.size() + 1) / 2);
    solve_batch(worker, std::span(tasks).first(size), level);
    tasks.erase(tasks.begin(), tasks.begin() + static_cast<std::ptrdiff_t>(size));
    if (idle_.load(std::memory_order_relaxed) > 0) give_away(tasks, level);
  }
}

void Solver::solve_batch(Worker& worker, std::span<const Id> batch, unsigned level) {
  Stages& stages = worker.stages;
  safe_point(worker, batch.size());
  if (level == lowest_level_) return stages.step_lowest(batch);
  Tier& below = worker.tiers[level - 1];
  if (stages.is_short(level)) {
    below.four.resize(4 * batch.size());
    stages.ask_four_without_time(batch, level, below.four);
  } else {
    below.nine.resize(9 * batch.size());
    stages.ask_nine(batch, below.nine);
    answer(worker, below.nine, level - 1);
    safe_point(worker, 0);
    below.four.resize(4 * batch.size());
    stages.ask_four(below.nine, below.four);
    below.nine.clear();
  }
  answer(worker, below.four, level - 1);
  safe_point(worker, 0);
  stages.join(batch, below.four);
  below.four.clear();
}

}  // namespace life
