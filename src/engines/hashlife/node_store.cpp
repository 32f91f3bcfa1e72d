#include "engines/hashlife/node_store.hpp"

#include <algorithm>

#include "base/memory_meter.hpp"
#include "base/numbers.hpp"
#include "base/stop.hpp"
#include "life/error.hpp"

namespace life {
namespace {

/// Ids have 31 bits, which this much memory would use up.
constexpr std::uint64_t kMostMemory = std::uint64_t{64} << 30U;
constexpr std::size_t kLeastMemory = std::size_t{32} * 1024;
constexpr std::size_t kFirstCapacity = 128;
/// Below this, memory is cheaper than building the index again.
constexpr std::size_t kSmallCapacity = std::size_t{1} << 18U;

}  // namespace

NodeStore::NodeStore(std::uint64_t memory, Team& team)
    : memory_(std::min(memory, kMostMemory)),
      nodes_(kFirstCapacity, team),
      leaves_(kFirstCapacity, team) {
  if (memory < kLeastMemory) refuse();
}

void NodeStore::refuse() const {
  throw Error::out_of_memory(
      formatted("the pattern itself does not fit in {} of memory; raise <<memory>>",
                format_bytes(static_cast<double>(memory_))));
}

template <class Table>
void NodeStore::grow_table(Table& table, std::size_t need) {
  while (table.room() < need) {
    // The rest is for the collector's lists and for snapshots, also of other stores in the process.
    const std::uint64_t kept_back = bytes() / 3 + (std::uint64_t{6} << 20U);
    const std::uint64_t left = std::min(memory_ / 6 * 5 - nodes_.capacity() * Nodes::kBytesEach -
                                            leaves_.capacity() * Leaves::kBytesEach,
                                        std::max(memory_meter::room(), kept_back) - kept_back);
    const std::size_t capacity = table.capacity();
    // The other table may need its part of what is left.
    const std::size_t more = std::min<std::size_t>(
        capacity < kSmallCapacity ? 3 * capacity : capacity, left / 2 / Table::kBytesEach);
    if (more < capacity / 16) return;
    table.grow(capacity + more);
  }
}

bool NodeStore::grow(Need need) {
  grow_table(nodes_, need.nodes);
  grow_table(leaves_, need.leaves);
  return has_room(need);
}

NodeStore::Marks NodeStore::mark(std::span<const Id> roots, bool keep_results) const {
  Marks live{std::vector<bool>(nodes_.end()), std::vector<bool>(leaves_.end())};
  live[0] = true;
  std::vector<Id> pending;
  const auto reach = [&](Id id) {
    if (live[id]) return;
    live[id] = true;
    ++(is_leaf(id) ? live.leaf_count : live.node_count);
    if (is_leaf(id)) return;
    __builtin_prefetch(&nodes_[id]);
    pending.push_back(id);
  };
  std::ranges::for_each(roots, reach);
  while (!pending.empty()) {
    stop_point(4);
    const auto [key, future] = nodes_[pending.back()];
    pending.pop_back();
    std::ranges::for_each(std::span(key).first(is_note(key) ? 2 : 4), reach);
    if (keep_results && future < kClaimed) reach(future);
  }
  return live;
}

void NodeStore::collect(std::span<const Id> roots, Need need) {
  ++collections_;
  const auto fills = [&](const Marks& live, std::size_t sixteenths) {
    return (nodes_.room() < need.nodes && live.node_count > nodes_.capacity() / 16 * sixteenths) ||
           (leaves_.room() < need.leaves && live.leaf_count > leaves_.capacity() / 16 * sixteenths);
  };
  // Results are what makes HashLife fast, so they go only if keeping them frees too little.
  Marks live = mark(roots, true);
  if (fills(live, 11)) live = mark(roots, false);
  if (fills(live, 15)) refuse();
  leaves_.sweep([&](Id id) -> bool { return live[id]; });
  nodes_.sweep([&](Id id) -> bool {
    if (live[id] && result(id) < kClaimed && !live[result(id)]) result(id) = kUnknown;
    return live[id];
  });
  if (!grow(need)) refuse();
}

}  // namespace life
