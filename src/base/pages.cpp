#include "base/pages.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

#include "base/platform/platform.hpp"

namespace life {
namespace {

constexpr std::size_t kSmallestMapping = std::size_t{1} << 19U;
constexpr std::size_t kHugePage = std::size_t{1} << 21U;
constexpr std::align_val_t kAlignment{64};

std::size_t whole_huge_pages(std::size_t bytes) {
  return (bytes + kHugePage - 1) & ~(kHugePage - 1);
}

void* map_aligned(std::size_t bytes) {
  const std::size_t size = whole_huge_pages(bytes);
  std::size_t space = size + kHugePage;
  void* const mapping = platform::map_pages(space);
  if (mapping == nullptr) throw std::bad_alloc();
  void* start = mapping;
  std::align(kHugePage, size, start, space);
  if (start != mapping) munmap(mapping, size + kHugePage - space);
  munmap(static_cast<char*>(start) + size, space - size);
  platform::prefer_huge_pages(start, size);
  return start;
}

}  // namespace

void prefer_huge_pages(void* memory, std::size_t bytes) noexcept {
  if (std::align(kHugePage, kHugePage, memory, bytes) != nullptr)
    platform::prefer_huge_pages(memory, bytes & ~(kHugePage - 1));
}

Pages::Pages(std::size_t bytes) {
  if (bytes >= kSmallestMapping) charge_.resize(whole_huge_pages(bytes));
  memory_ = {bytes >= kSmallestMapping ? map_aligned(bytes)
                                       : std::memset(operator new(bytes, kAlignment), 0, bytes),
             Release{bytes}};
}

void Pages::grow(std::size_t bytes) {
  if (size() < kSmallestMapping) {
    Pages larger(bytes);
    if (size() > 0) std::memcpy(larger.memory_.get(), memory_.get(), size());
    *this = std::move(larger);
    return;
  }
  charge_.resize(whole_huge_pages(bytes));
  // Left to choose the address, older kernels would misalign the huge pages and so split them.
  std::unique_ptr<void, Release> larger(map_aligned(bytes), Release{bytes});
  if (!platform::move_pages(memory_.get(), whole_huge_pages(size()), larger.get(),
                            whole_huge_pages(bytes)))
    throw std::bad_alloc();
  static_cast<void>(memory_.release());
  memory_ = std::move(larger);
}

void Pages::Release::operator()(void* memory) const noexcept {
  if (bytes >= kSmallestMapping) {
    munmap(memory, whole_huge_pages(bytes));
  } else {
    operator delete(memory, kAlignment);
  }
}

}  // namespace life
