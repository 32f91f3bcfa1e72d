#include "engines/hashlife/node_store.hpp"

#include <algorithm>
#include <utility>

#include "base/memory_meter.hpp"
#include "base/numbers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Ids have 31 bits, which this much memory would use up.
constexpr std::uint64_t kMostMemory = std::uint64_t{48} << 30U;
constexpr std::size_t kLeastMemory = std::size_t{32} * 1024;
constexpr std::uint64_t kFirstSlots = 512;
constexpr std::size_t kFirstArena = 4096;

// The rest of the budget is for the collector's lists, and for snapshots.
std::size_t arena_share(std::uint64_t memory) {
  return memory / 3 * 2 / sizeof(Leaf) * sizeof(Leaf);
}
std::uint64_t index_share(std::uint64_t memory) { return memory / 6; }

}  // namespace

NodeStore::NodeStore(std::uint64_t memory) : memory_(std::min(memory, kMostMemory)) {
  if (memory < kLeastMemory) refuse();
  node_arena_ = Pages(kFirstArena);
  leaf_arena_ = Pages(kFirstArena);
  nodes_ = node_arena_.as<Node>();
  leaves_ = leaf_arena_.as<Leaf>();
  build_index(kFirstSlots);
  if (!grow()) refuse();
}

void NodeStore::refuse() const {
  throw Error::out_of_memory(
      formatted("the pattern itself does not fit in {} of memory; raise --memory",
                format_bytes(static_cast<double>(memory_))));
}

std::int64_t NodeStore::node_room() const noexcept {
  return static_cast<std::int64_t>(node_arena_.size() / sizeof(Node) - node_count_ +
                                   free_nodes_.size());
}

std::int64_t NodeStore::leaf_room() const noexcept {
  return static_cast<std::int64_t>(leaf_arena_.size() / sizeof(Leaf) - leaf_count_ +
                                   free_leaves_.size());
}

/// Other stores may share the process, and each must leave room for its collector and a snapshot.
bool NodeStore::may_take(std::uint64_t more) const noexcept {
  return memory_meter::room() > more + bytes() / 3 + (std::uint64_t{2} << 20U);
}

void NodeStore::grow_arena(Pages& arena) {
  constexpr std::size_t kSmallArena = std::size_t{1} << 19U;
  const std::size_t left = arena_share(memory_) - node_arena_.size() - leaf_arena_.size();
  // The other arena may need its part of what is left.
  const std::size_t more = std::min(
      {arena.size() < kSmallArena ? 3 * arena.size() : std::max(arena.size() / 4, 4 * kSmallArena),
       std::max(left / 2, kFirstArena), left});
  if (more == 0 || !may_take(more)) return;
  try {
    arena.grow(arena.size() + more);
  } catch (const std::bad_alloc&) {
    return;  // a collection may still make room
  }
  nodes_ = node_arena_.as<Node>();
  leaves_ = leaf_arena_.as<Leaf>();
}

std::int64_t NodeStore::index_room() const noexcept {
  return static_cast<std::int64_t>(slots_ / 3 * 2) - static_cast<std::int64_t>(entries_);
}

/// From the arena alone, so the old index can go first.
void NodeStore::build_index(std::uint64_t slots) {
  index_ = {};
  index_ = Pages((slots + 2) * sizeof(Slot));  // prefetch_node looks two slots ahead
  slots_ = slots;
  id_mask_ = static_cast<Id>(std::bit_ceil(slots) - 1);

  // Entries wait in a short queue while their slots are fetched.
  std::array<std::pair<Slot*, Slot>, 32> queue{};
  std::size_t count = 0;
  const auto enqueue = [&](Slot* home, Slot entry) {
    auto [slot, waiting] = std::exchange(queue[count++ % queue.size()], {home, entry});
    __builtin_prefetch(home, 1);
    if (slot == nullptr) return;
    while (*slot != 0) slot = after(slot);
    *slot = waiting;
  };
  const auto enter = [&]<class Key>(const Key& key, Id id) {
    const std::uint32_t hash = hash_of(key);
    if (!is_empty(key)) enqueue(home_of(hash), tag_of<Key>(hash) | id);
  };
  for (Id id = 1; id < node_count_; ++id) enter(node(id).children, id);
  for (Id index = 1; index < leaf_count_; ++index) enter(leaf(index), index);
  for (std::size_t i = 0; i < queue.size(); ++i) enqueue(nullptr, 0);
}

bool NodeStore::grow() {
  constexpr std::uint64_t kSmallIndex = std::uint64_t{1} << 19U;
  const std::uint64_t most_slots = index_share(memory_) / sizeof(Slot);
  if (index_room() < kHeadroom && slots_ < most_slots && may_take(index_.size()))
    build_index(std::min((slots_ < kSmallIndex ? 4 : 2) * slots_, most_slots));
  if (node_room() < kHeadroom) grow_arena(node_arena_);
  if (leaf_room() < kHeadroom) grow_arena(leaf_arena_);
  room_ = std::min({node_room(), leaf_room(), index_room()});
  return !is_crowded();
}

std::size_t NodeStore::mark(std::span<const Id> roots, bool keep_results,
                            std::vector<bool>& live) const {
  live.assign(std::size_t{node_count_} + leaf_count_, false);
  live[0] = true;
  std::size_t count = 0;
  std::vector<Id> pending(roots.begin(), roots.end());
  while (!pending.empty()) {
    const Id id = pending.back();
    pending.pop_back();
    if (live[ordinal(id)]) continue;
    live[ordinal(id)] = true;
    ++count;
    if (is_leaf(id)) continue;
    pending.insert(pending.end(), node(id).children.begin(), node(id).children.end());
    if (keep_results && node(id).result != kUnknown) pending.push_back(node(id).result);
  }
  return count;
}

/// A free square is an empty one, which no stored square is.
void NodeStore::sweep(const std::vector<bool>& live) {
  free_nodes_.clear();
  free_leaves_.clear();
  for (Id id = node_count_ - 1; id > 0; --id) {
    Node& square = node(id);
    if (!live[id]) {
      square = {};
      free_nodes_.push_back(id);
    } else if (square.result != kUnknown && !live[ordinal(square.result)]) {
      square.result = kUnknown;
    }
  }
  for (Id index = leaf_count_ - 1; index > 0; --index) {
    if (live[ordinal(index | kLeafBit)]) continue;
    leaves_[index] = {};
    free_leaves_.push_back(index);
  }
  build_index(slots_);
}

void NodeStore::collect(std::span<const Id> roots) {
  ++collections_;
  const std::uint64_t capacity = entries_;
  std::vector<bool> live;
  // Results are what makes HashLife fast, so they go only if keeping them frees too little.
  entries_ = mark(roots, true, live);
  const auto live_nodes = std::count(live.begin(), live.begin() + node_count_, true);
  const bool nodes_stay_full = node_room() < kHeadroom && live_nodes > node_count_ / 4 * 3;
  const bool leaves_stay_full =
      leaf_room() < kHeadroom &&
      entries_ + 1 - static_cast<std::uint64_t>(live_nodes) > leaf_count_ / 4 * 3;
  if (entries_ > capacity / 4 * 3 || nodes_stay_full || leaves_stay_full)
    entries_ = mark(roots, false, live);
  sweep(live);
  if (!grow() || entries_ > capacity / 16 * 15) refuse();
}

}  // namespace life
