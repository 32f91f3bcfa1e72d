#pragma once

#include <cstddef>
#include <memory>

namespace life {

/// Zeroed memory that never moves, aligned for vectors. A large block comes straight from the
/// kernel: it costs nothing until it is touched, and it asks for huge pages.
class Pages {
 public:
  enum class Use {
    whole,
    from_both_ends,  ///< its ends get small pages, so that a short run need not clear huge ones
  };

  Pages() = default;
  /// Throws `std::bad_alloc`.
  explicit Pages(std::size_t bytes, Use use = Use::whole);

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

  std::unique_ptr<void, Release> memory_{nullptr, Release{0}};
};

/// Asks for huge pages under memory from elsewhere that is about to be filled, if it is large.
void prefer_huge_pages(void* memory, std::size_t bytes) noexcept;

}  // namespace life
