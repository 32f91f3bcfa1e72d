#pragma once

#include <cstddef>
#include <memory>

#include "base/memory_meter.hpp"

namespace life {

/// Zeroed memory, aligned for vectors. A large block comes straight from the
/// kernel: it costs nothing until it is touched, and it asks for huge pages.
class Pages {
 public:
  Pages() = default;
  /// Throws `std::bad_alloc`.
  explicit Pages(std::size_t bytes);

  /// Keeps the contents, at another address. A large block is not copied.
  void grow(std::size_t bytes);

  template <class T>
  [[nodiscard]] T* as() const noexcept {
    return static_cast<T*>(memory_.get());
  }
  [[nodiscard]] std::size_t size() const noexcept { return memory_.get_deleter().bytes; }

 private:
  struct Release {
    std::size_t bytes;
    void operator()(void* memory) const noexcept;
  };

  memory_meter::Charge charge_;
  std::unique_ptr<void, Release> memory_{nullptr, Release{0}};
};

/// Asks for huge pages under memory from elsewhere that is about to be filled, if it is large.
void prefer_huge_pages(void* memory, std::size_t bytes) noexcept;

}  // namespace life
