#include "base/memory_meter.hpp"

#include <algorithm>
#include <atomic>
#include <new>

#include "base/platform/platform.hpp"

namespace life::memory_meter {
namespace {

constinit std::int64_t limit = 0;
constinit std::atomic<std::int64_t> taken{0};  // a little under, by what was taken before the limit

constinit std::atomic<std::int64_t> peak{0};  // since memory was last given back

/// Freed blocks stay in the process until the allocator is told to return them, and a large new
/// block would come on top of them.
void give_back_if_due(std::int64_t size) noexcept {
  constexpr std::int64_t kLargeBlock = std::int64_t{1} << 20U;
  const std::int64_t now = taken.load(std::memory_order_relaxed);
  const std::int64_t most = peak.load(std::memory_order_relaxed);
  if (now > most) peak.store(now, std::memory_order_relaxed);
  if (size < kLargeBlock || most - now < limit / 64) return;
  platform::trim_heap();
  peak.store(now, std::memory_order_relaxed);
}

}  // namespace

void set_limit(std::uint64_t bytes) noexcept { limit = static_cast<std::int64_t>(bytes); }

bool is_on() noexcept { return limit > 0; }

std::uint64_t room() noexcept {
  return is_on() ? static_cast<std::uint64_t>(std::max<std::int64_t>(limit - taken, 0))
                 : UINT64_MAX;
}

bool is_filling() noexcept { return taken > limit / 4; }

bool try_charge(std::size_t bytes) noexcept {
  // Small blocks may go a little further, so that the failure of a large one can be reported.
  constexpr std::int64_t kSmallBlock = 4096;
  constexpr std::int64_t kReserve = std::int64_t{256} * 1024;
  if (!is_on()) return true;
  const auto size = static_cast<std::int64_t>(bytes);
  give_back_if_due(size);
  if (taken.fetch_add(size, std::memory_order_relaxed) + size <=
      limit + (size < kSmallBlock ? kReserve : 0))
    return true;
  refund(bytes);
  return false;
}

void refund(std::size_t bytes) noexcept {
  if (!is_on()) return;
  taken.fetch_sub(static_cast<std::int64_t>(bytes), std::memory_order_relaxed);
}

void Charge::resize(std::size_t bytes) {
  if (!try_charge(bytes - bytes_)) throw std::bad_alloc();
  bytes_ = bytes;
}

}  // namespace life::memory_meter
