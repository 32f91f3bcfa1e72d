#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

/// Counts the memory of the whole process against one limit.
///
/// Engines plan within their own budgets, but snapshots, conversions and readers take memory too,
/// in too many places to plan for. So the command counts every `new` here, and whatever would pass
/// the limit throws `std::bad_alloc`. Until a limit is set, nothing is counted.
namespace life::memory_meter {

/// Call before any thread starts.
void set_limit(std::uint64_t bytes) noexcept;
[[nodiscard]] bool is_on() noexcept;
/// The bytes that may still be taken.
[[nodiscard]] std::uint64_t room() noexcept;
/// Whether over a quarter of the limit is taken.
[[nodiscard]] bool is_filling() noexcept;

[[nodiscard]] bool try_charge(std::size_t bytes) noexcept;
void refund(std::size_t bytes) noexcept;

/// Counts memory that does not come from `new`, for as long as it lives.
class Charge {
 public:
  Charge() = default;
  Charge(Charge&& other) noexcept : bytes_(std::exchange(other.bytes_, 0)) {}
  Charge& operator=(Charge other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Charge() { refund(bytes_); }

  /// It can only grow. Throws `std::bad_alloc`.
  void resize(std::size_t bytes);

 private:
  std::size_t bytes_ = 0;
};

}  // namespace life::memory_meter
