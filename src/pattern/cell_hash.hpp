#pragma once

#include <cstdint>

#include "life/geometry.hpp"
#include "pattern/bit_rows.hpp"

/// The hash that frames carry: the sum of A^x * B^y over the live cells, modulo 2^61 - 1.
/// It adds over disjoint parts, and a move multiplies it.
namespace life::cell_hash {

inline constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61U) - 1;
inline constexpr std::uint64_t kA = 1414213562373095052U;
inline constexpr std::uint64_t kB = 1732050807568877294U;

/// 2^61 is 1 modulo the prime, so the bits above the 61st fold back by addition.
[[nodiscard]] constexpr std::uint64_t reduce(std::uint64_t value) noexcept {
  value = (value & kPrime) + (value >> 61U);
  return value >= kPrime ? value - kPrime : value;
}

[[nodiscard]] constexpr std::uint64_t multiply(std::uint64_t a, std::uint64_t b) noexcept {
  const auto product = static_cast<__uint128_t>(a) * b;
  return reduce((static_cast<std::uint64_t>(product) & kPrime) +
                static_cast<std::uint64_t>(product >> 61U));
}

[[nodiscard]] constexpr std::uint64_t power(std::uint64_t base, std::uint64_t exponent) noexcept {
  std::uint64_t result = 1;
  for (; exponent != 0; exponent >>= 1U, base = multiply(base, base)) {
    if ((exponent & 1U) != 0) result = multiply(result, base);
  }
  return result;
}

/// What a move by `offset` multiplies a hash by.
[[nodiscard]] std::uint64_t factor(const Point& offset);
[[nodiscard]] std::uint64_t factor_of(Cell offset) noexcept;
[[nodiscard]] std::uint64_t of_rows(const BitRows& rows);
/// Of 64 cells in a row from the origin.
[[nodiscard]] std::uint64_t of_word(std::uint64_t bits) noexcept;
/// Of an 8x8 square at the origin, a byte a row.
[[nodiscard]] std::uint64_t of_square(std::uint64_t bits) noexcept;

}  // namespace life::cell_hash
