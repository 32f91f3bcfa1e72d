// The command replaces `new` and `delete`, so that `--memory` counts everything.
#include "apps/life/allocation.hpp"

#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "apps/life/watchdog.hpp"
#include "base/memory_meter.hpp"
#include "base/platform/platform.hpp"

namespace life::cli {
namespace {

constexpr std::size_t kLargeBlock = std::size_t{1} << 20U;

/// GMP cannot unwind, and would abort. This ends the program as any other lack of memory does.
void* or_give_up(void* memory) {
  if (memory == nullptr)
    watchdog::give_up("life: memory ran out; make the job smaller, or allow more\n");
  return memory;
}

[[maybe_unused]] void* counted(std::size_t size, std::size_t alignment) {
  void* const memory = platform::allocate(size, alignment);
  if (memory == nullptr) throw std::bad_alloc();
  if (!memory_meter::is_on() || memory_meter::try_charge(platform::footprint(memory)))
    return memory;
  platform::deallocate(memory);
  throw std::bad_alloc();
}

[[maybe_unused]] void release(void* memory) noexcept {
  if (memory != nullptr && memory_meter::is_on()) memory_meter::refund(platform::footprint(memory));
  platform::deallocate(memory);
}

}  // namespace

void set_up_memory(std::uint64_t budget) {
  constexpr std::uint64_t kCodeAndStacks = std::uint64_t{6} << 20U;
  constexpr std::uint64_t kLeastProcess = std::uint64_t{25} << 20U;
  mp_set_memory_functions(
      [](std::size_t size) { return or_give_up(std::malloc(size)); },
      [](void* old, std::size_t, std::size_t size) { return or_give_up(std::realloc(old, size)); },
      nullptr);
  // A batch frees and takes the same few megabytes for every soup; giving them back each time is
  // slow.
  platform::tune_heap(
      std::min<std::uint64_t>(16 * kLargeBlock, (budget > 0 ? budget : UINT64_MAX) / 128),
      kLargeBlock);
  if (budget > 0)
    memory_meter::set_limit(std::max(budget + budget / 4, kLeastProcess) - kCodeAndStacks);
}

}  // namespace life::cli

#if !defined(LIFE_SANITIZED)  // the sanitizers replace these themselves

void* operator new(std::size_t size) { return life::cli::counted(size, 1); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return life::cli::counted(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept { life::cli::release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { life::cli::release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  life::cli::release(memory);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  life::cli::release(memory);
}

#endif
