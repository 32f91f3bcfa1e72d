#include "engines/hashlife/node_store.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Ids have 31 bits, which this much memory would use up.
constexpr std::uint64_t kMostMemory = std::uint64_t{48} << 30U;
constexpr std::size_t kLeastMemory = std::size_t{32} * 1024;
constexpr std::uint64_t kFirstSlots = 512;

// The rest of the budget is for the collector's lists, and for snapshots.
std::size_t arena_share(std::uint64_t memory) {
  return memory / 3 * 2 / sizeof(Leaf) * sizeof(Leaf);
}
std::uint64_t index_share(std::uint64_t memory) { return memory / 6; }

}  // namespace

NodeStore::NodeStore(std::uint64_t memory) : memory_(std::min(memory, kMostMemory)) {
  if (memory < kLeastMemory) refuse();
  arena_ = Pages(arena_share(memory_), Pages::Use::from_both_ends);
  nodes_ = arena_.as<Node>();
  empty_leaf_ = arena_.as<Leaf>() + arena_.size() / sizeof(Leaf) - 1;
  build_index(kFirstSlots);
  room_ = std::min(arena_room(), index_room());
}

void NodeStore::refuse() const {
  throw Error::limit(formatted("the pattern itself does not fit in {} of memory; raise --memory",
                               format_bytes(static_cast<double>(memory_))));
}

std::int64_t NodeStore::arena_room() const noexcept {
  return static_cast<std::int64_t>((arena_.size() - arena_used()) / sizeof(Leaf) +
                                   std::min(free_nodes_.size(), free_leaves_.size()));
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
  if (index_room() < kHeadroom && slots_ < most_slots)
    build_index(std::min((slots_ < kSmallIndex ? 4 : 2) * slots_, most_slots));
  room_ = std::min(arena_room(), index_room());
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
    *(empty_leaf_ - index) = {};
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
  if (entries_ > capacity / 4 * 3) entries_ = mark(roots, false, live);
  sweep(live);
  if (!grow() || entries_ > capacity / 16 * 15) refuse();
}

}  // namespace life
