#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/pages.hpp"
#include "base/stop.hpp"
#include "base/team.hpp"

namespace life {

/// One of the threads that use a table. Alone, it needs no locks.
struct TableUser {
  unsigned member = 0;
  bool is_alone = true;
};

/// Entries that are each stored once, and named by number. An entry has a `key`, and the key of
/// all zeros is entry 0, which is never stored. Other numbers carry the bits of `Entry::kMark`.
///
/// Entries lie in an arena in the order in which they were made. The index that finds them has
/// buckets of half a cache line: six numbers, under one word with a byte of each one's hash.
///
///     byte     0    1    2    3    4    5    6     7
///     header   tag  tag  tag  tag  tag  tag  lock  count
///
/// So a lookup waits for memory twice, for the bucket and for the entry, and `intern_all` keeps
/// dozens of those waits going at once. Threads may intern together; nothing else may overlap.
template <class Entry>
class InternTable {
 public:
  using Key = decltype(Entry::key);
  using Id = std::uint32_t;

  /// A key on its way through `intern_all`, and where its number is to go.
  struct Lookup {
    Key key;
    Id* id;
    std::uint64_t hash;
  };

  /// For each entry that a table can hold: the entry, and its share of the index.
  static constexpr std::size_t kBytesEach = sizeof(Entry) + 8;

  InternTable(std::size_t capacity, Team& team) : team_(team), supplies_(team.size()) {
    grow(capacity);
  }

  [[nodiscard]] Entry& operator[](Id id) const noexcept {
    return arena_.as<Entry>()[id & ~Entry::kMark];
  }

  [[nodiscard]] static bool is_empty(const Key& key) noexcept {
    std::uint64_t any = 0;
#pragma GCC unroll 4
    for (const std::uint64_t word : std::bit_cast<Words>(key)) any |= word;
    return any == 0;
  }

  /// The number of the entry with this key, which is stored if it is new.
  Id intern(const Key& key, TableUser user) noexcept {
    if (is_empty(key)) return 0;
    Supply& supply = supplies_[user.member];
    return user.is_alone ? find_or_add<true>(key, hash_of(key), supply)
                         : find_or_add<false>(key, hash_of(key), supply);
  }

  /// The same for many keys, none of them empty.
  void intern_all(std::span<Lookup> lookups, TableUser user) noexcept {
    Supply& supply = supplies_[user.member];
    user.is_alone ? look_up<true>(lookups, supply) : look_up<false>(lookups, supply);
  }

  /// All numbers in use, less their marks, are below this one.
  [[nodiscard]] Id end() const noexcept {
    return fresh_ + static_cast<Id>(std::max(taken_.load(), free_.size()) - free_.size());
  }
  [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }
  /// How many entries can surely be added.
  [[nodiscard]] std::size_t room() const noexcept {
    const std::size_t all = free_.size() + capacity_ - fresh_;
    return all - std::min(all, taken_.load(std::memory_order_relaxed) + supplies_.size() * block_);
  }
  [[nodiscard]] std::size_t bytes() const noexcept { return end() * sizeof(Entry) + index_.size(); }

  /// Numbers stay the same, but references do not last. Throws `std::bad_alloc`.
  void grow(std::size_t capacity) {
    arena_.grow(capacity * sizeof(Entry));
    capacity_ = capacity;
    block_ = std::clamp<std::size_t>(capacity / 64 / supplies_.size(), 1, kLargestBlock);
    build_index();
  }

  /// Frees each entry that `keep(id)` does not want. A free entry is an empty one.
  template <class Keep>
  void sweep(Keep keep) {
    fresh_ = end();
    free_.clear();
    for (Id id = 1; id < fresh_; ++id) {
      stop_point();
      if (keep(id | Entry::kMark)) continue;
      (*this)[id] = {};
      free_.push_back(id);
    }
    taken_ = 0;
    std::ranges::fill(supplies_, Supply{});
    build_index();
  }

 private:
  using Words = std::array<std::uint64_t, sizeof(Key) / 8>;

  struct alignas(32) Bucket {
    std::uint64_t header;
    std::array<Id, 6> ids;
  };
  /// Places in the sequence of unused numbers that one thread has taken, a block at a time.
  struct alignas(64) Supply {
    std::size_t next = 0;
    std::size_t end = 0;
  };

  static constexpr std::size_t kLargestBlock = 512;
  static constexpr std::size_t kEntriesPerBucket = 4;
  static constexpr std::uint64_t kEachTag = 0x0000010101010101U;
  static constexpr std::uint64_t kLock = std::uint64_t{1} << 48U;
  static constexpr unsigned kCountShift = 56;
  /// How many lookups pass between asking for a cache line and reading it.
  static constexpr std::size_t kLead = 32;

  static std::uint64_t hash_of(const Key& key) noexcept {
    constexpr std::array<std::uint64_t, 4> kSalts{0x9E3779B97F4A7C15U, 0xBF58476D1CE4E5B9U,
                                                  0x94D049BB133111EBU, 0xD6E8FEB86659FD93U};
    const auto words = std::bit_cast<Words>(key);
    std::uint64_t hash = 0;
#pragma GCC unroll 2
    for (std::size_t i = 0; i < words.size(); i += 2) {
      const auto product =
          static_cast<__uint128_t>(words[i] ^ kSalts[i]) * (words[i + 1] ^ kSalts[i + 1]);
      hash ^= static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
    }
    return hash * kSalts[0];
  }
  /// At least 2, so that `places_of` never takes a free place, which is 0, for it.
  static std::uint64_t tag_of(std::uint64_t hash) noexcept {
    return std::max<std::uint64_t>(hash >> 24U & 0xFFU, 2);
  }
  /// The top bit of each byte that holds the tag, and rarely of one that differs in its last bit.
  static std::uint64_t places_of(std::uint64_t tag, std::uint64_t header) noexcept {
    const std::uint64_t difference = header ^ tag * kEachTag;
    return (difference - kEachTag) & ~difference & kEachTag << 7U;
  }
  [[nodiscard]] Bucket* home_of(std::uint64_t hash) const noexcept {
    return index_.as<Bucket>() + ((hash >> 32U) * buckets_ >> 32U);
  }
  Bucket* after(Bucket* bucket) const noexcept {
    return ++bucket == index_.as<Bucket>() + buckets_ ? index_.as<Bucket>() : bucket;
  }
  static std::uint64_t header_of(Bucket& bucket) noexcept {
    return std::atomic_ref(bucket.header).load(std::memory_order_acquire);
  }
  static bool is_full(std::uint64_t header) noexcept { return header >> kCountShift == 6; }

  /// False if the bucket has changed since `header` was read.
  template <bool IsAlone>
  static bool lock(Bucket& bucket, std::uint64_t header) noexcept {
    return IsAlone || ((header & kLock) == 0 &&
                       std::atomic_ref(bucket.header)
                           .compare_exchange_weak(header, header | kLock, std::memory_order_acquire,
                                                  std::memory_order_relaxed));
  }
  static void add_and_unlock(Bucket& bucket, std::uint64_t header, std::uint64_t tag,
                             Id id) noexcept {
    const std::uint64_t count = header >> kCountShift;
    bucket.ids[count] = id;
    std::atomic_ref(bucket.header)
        .store(header + (tag << 8 * count) + (std::uint64_t{1} << kCountShift),
               std::memory_order_release);
  }

  Id take_id(Supply& supply) noexcept {
    if (supply.next == supply.end) [[unlikely]] {
      supply.next = taken_.fetch_add(block_, std::memory_order_relaxed);
      supply.end = supply.next + block_;
    }
    const std::size_t place = supply.next++;
    return place < free_.size() ? free_[place] : fresh_ + static_cast<Id>(place - free_.size());
  }

  template <bool IsAlone>
  [[gnu::always_inline]] Id find_or_add(const Key& key, std::uint64_t hash,
                                        Supply& supply) noexcept {
    const std::uint64_t tag = tag_of(hash);
    for (Bucket* bucket = home_of(hash);;) {
      const std::uint64_t header = header_of(*bucket);
      for (std::uint64_t places = places_of(tag, header); places != 0; places &= places - 1) {
        const Id id = bucket->ids[static_cast<unsigned>(std::countr_zero(places)) / 8];
        if (std::memcmp(&(*this)[id].key, &key, sizeof key) == 0) [[likely]]
          return id;
      }
      if (is_full(header)) [[unlikely]] {
        bucket = after(bucket);
      } else if (lock<IsAlone>(*bucket, header)) {
        const Id id = take_id(supply) | Entry::kMark;
        (*this)[id] = Entry::made_from(key);
        add_and_unlock(*bucket, header, tag, id);
        return id;
      }
    }
  }

  void fetch_entry(std::uint64_t hash) const noexcept {
    Bucket& bucket = *home_of(hash);
    const std::uint64_t places = places_of(tag_of(hash), header_of(bucket));
    // Without a branch: where no tag matches, a constant stands in for the bucket's number.
    static constexpr Id kNone = 0;
    const Id* const id =
        places != 0 ? bucket.ids.data() + static_cast<unsigned>(std::countr_zero(places)) / 8
                    : &kNone;
    const auto* const entry = reinterpret_cast<const char*>(&(*this)[*id]);
    __builtin_prefetch(entry);
    __builtin_prefetch(entry + sizeof(Entry) - 1);
  }

  template <bool IsAlone>
  void look_up(std::span<Lookup> lookups, Supply& supply) noexcept {
    const std::size_t count = lookups.size();
    const auto fetch_bucket = [&](Lookup& lookup) {
      lookup.hash = hash_of(lookup.key);
      __builtin_prefetch(home_of(lookup.hash));
    };
    for (std::size_t i = 0; i < std::min(count, 2 * kLead); ++i) fetch_bucket(lookups[i]);
    for (std::size_t i = 0; i < std::min(count, kLead); ++i) fetch_entry(lookups[i].hash);
    for (std::size_t i = 0; i < count; ++i) {
      if (i + 2 * kLead < count) fetch_bucket(lookups[i + 2 * kLead]);
      if (i + kLead < count) fetch_entry(lookups[i + kLead].hash);
      *lookups[i].id = find_or_add<IsAlone>(lookups[i].key, lookups[i].hash, supply);
    }
  }

  template <bool IsAlone>
  void enter(std::size_t first, std::size_t end) {
    std::array<std::uint64_t, 2 * kLead> hashes{};
    for (std::size_t i = first; i < end + hashes.size(); ++i) {
      if (i % kLargestBlock == 0) stop_point(kLargestBlock);
      std::uint64_t& hash = hashes[i % hashes.size()];
      const auto id = static_cast<Id>(i - hashes.size());
      if (i >= first + hashes.size() && !is_empty((*this)[id].key)) {
        for (Bucket* bucket = home_of(hash);;) {
          const std::uint64_t header = header_of(*bucket);
          if (is_full(header)) {
            bucket = after(bucket);
          } else if (lock<IsAlone>(*bucket, header)) {
            add_and_unlock(*bucket, header, tag_of(hash), id | Entry::kMark);
            break;
          }
        }
      }
      if (i >= end) continue;
      hash = hash_of((*this)[static_cast<Id>(i)].key);
      __builtin_prefetch(home_of(hash));
    }
  }

  /// From the arena alone, so that one index serves.
  void build_index() {
    constexpr std::size_t kWorthThreads = std::size_t{1} << 18U;
    buckets_ = capacity_ / kEntriesPerBucket + 1;
    // Clearing the old pages costs much less than getting as many new ones.
    if (index_.size() > 0) std::memset(index_.as<Bucket>(), 0, index_.size());
    if (index_.size() < buckets_ * sizeof(Bucket)) index_.grow(buckets_ * sizeof(Bucket));
    const std::size_t count = end();
    if (team_.size() == 1 || count < kWorthThreads) return enter<true>(0, count);
    team_.run([&](unsigned member) {
      enter<false>(count * member / team_.size(), count * (member + 1) / team_.size());
    });
  }

  Team& team_;
  Pages arena_;
  Pages index_;
  std::size_t capacity_ = 0;
  std::size_t buckets_ = 0;
  // The unused numbers are those in `free_`, and then all from `fresh_` on.
  std::vector<Id> free_;
  Id fresh_ = 1;
  std::size_t block_ = 1;
  std::vector<Supply> supplies_;
  alignas(64) std::atomic<std::size_t> taken_{0};
};

}  // namespace life
