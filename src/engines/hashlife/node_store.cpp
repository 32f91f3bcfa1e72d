#include "engines/hashlife/node_store.hpp"

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Ids have 31 bits, which this much memory would use up.
constexpr std::uint64_t kMostMemory = std::uint64_t{64} << 30U;
constexpr std::size_t kLeastMemory = std::size_t{32} * 1024;
constexpr std::uint64_t kFirstSlots = 512;

// The rest of the budget is for the old index while it grows, and for the collector's lists.
std::size_t arena_share(std::uint64_t memory) { return memory / 2 / sizeof(Leaf) * sizeof(Leaf); }
std::uint64_t index_share(std::uint64_t memory) { return memory / 10 * 3; }

}  // namespace

NodeStore::NodeStore(std::uint64_t memory) : memory_(std::min(memory, kMostMemory)) {
  if (memory < kLeastMemory) refuse();
  arena_ = Pages(arena_share(memory_), Pages::Use::from_both_ends);
  nodes_ = arena_.as<Node>();
  empty_leaf_ = arena_.as<Leaf>() + arena_.size() / sizeof(Leaf) - 1;
  slots_ = kFirstSlots;
  index_ = Pages(slots_ * sizeof(Slot));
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
  return static_cast<std::int64_t>(slots_ / 8 * 5) - static_cast<std::int64_t>(entries_);
}

void NodeStore::insert(Slot entry) noexcept {
  Slot* slot = home_of(entry.hash);
  while (slot->id != 0) slot = after(slot);
  *slot = entry;
}

bool NodeStore::grow() {
  const std::uint64_t most_slots = index_share(memory_) / sizeof(Slot);
  if (index_room() < kHeadroom && slots_ < most_slots) {
    // Slots are in order of hash, so this reads and writes straight through both tables.
    const std::uint64_t old_slots = std::exchange(slots_, std::min(2 * slots_, most_slots));
    const Pages old = std::exchange(index_, Pages(slots_ * sizeof(Slot)));
    for (const Slot& slot : std::span(old.as<Slot>(), old_slots)) {
      if (slot.id != 0) insert(slot);
    }
  }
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

void NodeStore::sweep(const std::vector<bool>& live) {
  std::memset(index_.as<Slot>(), 0, index_.size());
  free_nodes_.clear();
  free_leaves_.clear();
  for (Id id = node_count_ - 1; id > 0; --id) {
    if (!live[id]) {
      free_nodes_.push_back(id);
      continue;
    }
    Node& kept = node(id);
    if (kept.result != kUnknown && !live[ordinal(kept.result)]) kept.result = kUnknown;
    insert({hash_of(kept.children), id});
  }
  for (Id index = leaf_count_ - 1; index > 0; --index) {
    const Id id = index | kLeafBit;
    if (live[ordinal(id)]) {
      insert({hash_of(leaf(id)), id});
    } else {
      free_leaves_.push_back(index);
    }
  }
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
