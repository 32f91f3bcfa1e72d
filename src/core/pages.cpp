#include "core/pages.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace life {
namespace {

constexpr std::size_t kSmallestMapping = std::size_t{1} << 19U;
constexpr std::size_t kHugePage = std::size_t{1} << 21U;
constexpr std::align_val_t kAlignment{64};

std::size_t whole_huge_pages(std::size_t bytes) {
  return (bytes + kHugePage - 1) & ~(kHugePage - 1);
}

void* map_aligned(std::size_t bytes, Pages::Use use) {
  const std::size_t size = whole_huge_pages(bytes);
  std::size_t space = size + kHugePage;
  void* const mapping = mmap(nullptr, space, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  void* start = mapping;
  std::align(kHugePage, size, start, space);
  if (start != mapping) munmap(mapping, size + kHugePage - space);
  munmap(static_cast<char*>(start) + size, space - size);
  const std::size_t margin = use == Pages::Use::from_both_ends ? kSmallestMapping : 0;
  if (bytes > 2 * margin) {
    const std::size_t end = margin == 0 ? size : (bytes - margin) & ~(kHugePage - 1);
    if (end > margin) madvise(static_cast<char*>(start) + margin, end - margin, MADV_HUGEPAGE);
  }
  return start;
}

}  // namespace

void prefer_huge_pages(void* memory, std::size_t bytes) noexcept {
  if (std::align(kHugePage, kHugePage, memory, bytes) != nullptr)
    madvise(memory, bytes & ~(kHugePage - 1), MADV_HUGEPAGE);
}

Pages::Pages(std::size_t bytes, Use use)
    : memory_(bytes >= kSmallestMapping ? map_aligned(bytes, use)
                                        : std::memset(operator new(bytes, kAlignment), 0, bytes),
              Release{bytes}) {}

void Pages::Release::operator()(void* memory) const noexcept {
  if (bytes >= kSmallestMapping) {
    munmap(memory, whole_huge_pages(bytes));
  } else {
    operator delete(memory, kAlignment);
  }
}

}  // namespace life
